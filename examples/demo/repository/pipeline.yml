stages:
  - name: fetch-prices
  - name: fetch-rates
  - name: build-site
