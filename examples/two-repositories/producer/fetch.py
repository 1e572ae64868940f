"""Saves a day's prices from a CSV source: fetch.py URL [DAY]. Run it under `stopline run`."""

import csv
import datetime
import json
import os
import pathlib
import subprocess
import sys
import urllib.request


def report(**fields):
    """Tells `stopline run` what this stage did."""
    pathlib.Path(os.environ["STOPLINE_STAGE_REPORT"]).write_text(json.dumps(fields))


def fail(kind, message):
    report(errors=[{"subtype": kind, "message": message}])
    sys.exit(1)


def fetch(url, day):
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            table = csv.DictReader(response.read().decode("utf-8-sig").splitlines())
    except OSError:
        fail("system/vendor", "The source did not answer")
    if not {"id", "price"} <= set(table.fieldnames or []):
        fail("field/missing", "The source lacks the column id or price")
    prices = [{"id": row["id"], "price": float(row["price"])} for row in table]

    path = f"prices/{day}.jsonl"
    pathlib.Path("prices").mkdir(exist_ok=True)
    pathlib.Path(path).write_text("".join(json.dumps(price) + "\n" for price in prices))
    subprocess.run(["stopline", "manifest", path, "--family", "prices"], check=True)
    report(
        counters={"records_processed": len(prices)},
        outputs=[{"path": path, "manifest_path": f"{path}.manifest.json"}],
    )


if __name__ == "__main__":
    today = datetime.datetime.now(datetime.timezone.utc).date()
    fetch(sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else today)
