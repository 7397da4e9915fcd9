"""Time to draw a solved PNG and a link's preview, the start of the rasteriser included."""

from tests.benchmarks.measure import median_seconds, random_level, report
from webapp.drawing.pictures import as_png, as_svg
from webapp.drawing.pictures.layouts import card
from webapp.formats.writing import write_png


def main():
    for size in (5, 5), (20, 20), (100, 100), (1000, 1000), (1, 1000):
        level = random_level(*size)
        png = median_seconds(lambda level=level: write_png(level, True), 3)
        preview = median_seconds(lambda level=level: as_png(as_svg(card(level, solved=True))), 3)
        report("{} x {}".format(*size), f"PNG {png:.2f} s, preview {preview:.2f} s")
