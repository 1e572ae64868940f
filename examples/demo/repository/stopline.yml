facets:
  prices: data/prices.csv
  rates: data/rates.csv

stages:
  expected: [fetch-prices, fetch-rates, build-site]
  declared: { file: pipeline.yml, at: /stages }
