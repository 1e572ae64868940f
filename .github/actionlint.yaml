paths:
  .github/workflows/{guard,status,watchdog}.yml:
    ignore:
      # GitHub has these two, and actionlint 1.7 does not know them yet.
      - property "workflow_(repository|sha)" is not defined
