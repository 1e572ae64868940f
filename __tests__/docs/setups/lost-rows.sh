# Twenty days of about 500 prices. Then the scraper is edited, and saves 12.
mkdir data
echo 'pages = all' > scrape.py
prices() { (echo id,price; seq "$1" | awk -v day="$2" '{ print $1 "," 100 + ($1 * 7 + day) % 50 }') > data/prices.csv; }
for day in $(seq 20); do
  prices $((480 + day * 7 % 24)) "$day"
  commit_at "$(node -p "new Date(Date.UTC(2026, 4, 20 + $day, 6)).toISOString()")"
done
echo 'pages = 1' > scrape.py
commit_at 2026-06-09T15:00:00Z
prices 12 21
commit_at 2026-06-10T06:00:00Z
