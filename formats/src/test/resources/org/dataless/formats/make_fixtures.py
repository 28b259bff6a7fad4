"""Writes the workbooks and Parquet files in this folder. Needs pandas, pyarrow, openpyxl and LibreOffice."""

import datetime
import decimal
import pathlib
import subprocess
import tempfile

import pandas as pd

HERE = pathlib.Path(__file__).parent


def main() -> None:
    frame = pd.DataFrame(
        {
            "id": [1, 2, 3],
            "text": ["Café & <crème>", " two\nlines ", "007"],
            "price": [0.1, None, 1e6],
            "paid": [True, False, True],
            "day": [datetime.date(2024, 2, 29), None, datetime.date(1999, 12, 31)],
            "at": pd.to_datetime(["2024-02-29 13:45:10", "2024-03-01 00:00:01", None]),
        }
    )
    frame.to_excel(HERE / "pandas.xlsx", index=False)
    with tempfile.TemporaryDirectory() as folder:
        convert = ["soffice", "--headless", "--convert-to", "xlsx", "--outdir", folder]
        subprocess.run([*convert, str(HERE / "pandas.xlsx")], check=True)
        (HERE / "libreoffice.xlsx").write_bytes(
            pathlib.Path(folder, "pandas.xlsx").read_bytes()
        )
    for codec in ["snappy", "gzip", "zstd", "brotli", "lz4"]:
        version = "2.0" if codec in ("zstd", "lz4") else "1.0"
        frame.to_parquet(
            HERE / f"{codec}.parquet",
            compression=codec,
            data_page_version=version,
            row_group_size=2,
            store_schema=False,
            write_statistics=False,
        )
    pd.DataFrame(
        {
            "tags": [["a", "b"], [], None],
            "user": [{"name": "Zoë", "age": 30}, None, {"name": None, "age": 1}],
            "cost": [decimal.Decimal("1.50"), None, decimal.Decimal("-0.05")],
            "small": pd.Series([0.1, 2, 3], dtype="float32"),
            "big": pd.Series([2**64 - 1, 0, 1], dtype="uint64"),
            "utc": pd.to_datetime(["2024-02-29 13:45:10"] * 3, utc=True),
        }
    ).to_parquet(HERE / "nested.parquet", store_schema=False)


if __name__ == "__main__":
    main()
