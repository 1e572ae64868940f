"""Writes the files in this folder with real tools. It needs pyarrow, openpyxl and the duckdb program."""
import datetime, decimal, os, sqlite3, subprocess, zipfile
import openpyxl, pyarrow as pa, pyarrow.parquet as pq

os.chdir(os.path.dirname(os.path.abspath(__file__)))

table = pa.table({
    'id': [1, 2, 2**60 + 1],
    'price': pa.array([decimal.Decimal('1.10'), None, decimal.Decimal('-3.25')], pa.decimal128(20, 2)),
    'day': [datetime.date(2026, 6, day) for day in (1, 2, 3)],
    'at': pa.array([datetime.datetime(2026, 6, 1, hour) for hour in (1, 2, 3)], pa.timestamp('ns')),
    'tags': [['a', 'b'], [], None],
    'place': [{'city': 'Oslo', 'zip': 150}, {'city': None, 'zip': 7}, None],
})
for codec in ('snappy', 'zstd', 'gzip', 'brotli', 'lz4'):
    version = '2.0' if codec == 'zstd' else '1.0'
    pq.write_table(table, f'pyarrow-{codec}.parquet', compression=codec, row_group_size=2, store_schema=False,
                   data_page_version=version)

subprocess.run(['duckdb', '-c', """
    COPY (SELECT 1 AS id, 2.5::DECIMAL(9, 2) AS price, MAP {'a': 1} AS counts, [{'n': 1}] AS parts, true AS open,
                 INTERVAL 1 DAY AS span, 'NaN'::DOUBLE AS ratio, '00000000-0000-0000-0000-000000000001'::UUID AS key)
    TO 'duckdb.parquet' (COMPRESSION zstd);
    COPY (SELECT 1 AS id WHERE false) TO 'duckdb-empty.parquet';
"""], check=True)

if os.path.exists('wal.sqlite'):
    os.remove('wal.sqlite')
database = sqlite3.connect('wal.sqlite')
database.create_collation('own', lambda a, b: (a > b) - (a < b))
database.executescript("""
    PRAGMA page_size = 512;
    PRAGMA journal_mode = WAL;
    CREATE TABLE prices (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT COLLATE own, price REAL) STRICT;
    CREATE INDEX by_name ON prices (name, price);
    INSERT INTO prices (name, price) VALUES ('tea', 1.5), ('salt', NULL);
    CREATE VIRTUAL TABLE search USING fts5(name);
    INSERT INTO search VALUES ('tea');
    CREATE VIRTUAL TABLE boxes USING rtree(id, low, high);
""")
database.close()

for year in (2025, 2026):
    workbook = openpyxl.Workbook()
    workbook.active.append(['tea', 1.5])
    workbook.properties.created = datetime.datetime(year, 1, 1)
    workbook.save(f'saved-{year}.xlsx')

zipfile.ZIP_FILECOUNT_LIMIT = zipfile.ZIP64_LIMIT = 0
with zipfile.ZipFile('zip64.zip', 'w') as archive:
    archive.writestr('a.txt', 'one')
    archive.writestr('b.txt', 'two')
