# A green scraper whose source has served the same prices since 5 June.
mkdir -p data .github/workflows
cat > scrape.sh <<'END'
printf '{"fetched_at": "%s", "prices": [%s]}\n' "$STOPLINE_NOW" "${PRICE:-30}" > data/prices.json
END
cat > .github/workflows/scrape.yml <<'END'
on:
  schedule: [{ cron: '0 6 * * *' }]
jobs:
  scrape:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - { id: fetch, run: sh scrape.sh }
      - { id: commit, run: git commit -am Update && git push }
END
commit_at 2026-05-01T05:00:00Z
price=0
for day in $(seq -f 05-%02g 1 31) $(seq -f 06-%02g 1 10); do
  [ $price -lt 36 ] && price=$((price + 1))
  PRICE=$price STOPLINE_NOW=2026-${day}T06:00:00Z sh scrape.sh
  commit_at 2026-${day}T06:00:00Z
done
