from click.testing import CliRunner
from PIL import Image

from webapp.cli import main


def convert(*options):
    return CliRunner().invoke(main, ["convert", "-", *options], input="[[-2, -3], [1, 4]]")


def test_the_solution_is_drawn_on_request():
    assert "Minimum health 3" in convert("--to", "svg", "--solution").stdout
    plain = convert("--to", "svg").stdout
    assert "<svg" in plain and "Minimum health" not in plain


def test_a_png_is_written_to_a_file(tmp_path):
    assert convert("--to", "png", "-o", str(tmp_path / "level.png")).exit_code == 0
    with Image.open(tmp_path / "level.png") as image:
        assert image.format == "PNG"


def test_only_pictures_have_a_solution():
    result = convert("--to", "csv", "--solution")
    assert result.exit_code == 1
    assert "--solution is for the pictures" in result.stderr
