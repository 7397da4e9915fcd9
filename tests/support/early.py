"""A designer's sets and collecting links as the release with schema 0003 stored them.

Tower has Crypt (5 won), Hall (1 won, 3 left) and Roof (1 won). A link to Crypt asks for the health:
1 won after a death, and said "Nice". That is `older.dungeons`.

Then, on that link, 1 gave up and said "Too hard", 1 left, and a loss came with the receipt
"delivered". A link to Hall had 1 win and was stopped. She changed a room of Roof, mended Hall's
intro and published Tower again, and 1 won Hall with hints. That is `newer.dungeons` and the backup.
"""

import io
import json
from pathlib import Path

from webapp.store.db import Database, backup

FOLDER = Path(__file__).parents[1] / "store/early"
KNOWN = json.loads((FOLDER / "known.json").read_text())
OLDER, NEWER = ((FOLDER / f"{name}.dungeons").read_bytes() for name in ("older", "newer"))


def restore_early(database_url):
    database = Database(database_url)
    backup.restore(database, io.BytesIO((FOLDER / "database.backup").read_bytes()))
    database.engine.dispose()
