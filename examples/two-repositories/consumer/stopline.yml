facets:
  prices:
    paths: upstream/prices
    max-age: 48h

upstreams:
  producer:
    run-records: upstream/runs/latest.json
    expected-stages: [fetch]
