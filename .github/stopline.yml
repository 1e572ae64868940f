# yaml-language-server: $schema=../schemas/policy.schema.json
stages:
  expected: [test, checks]
  declared: { file: .github/workflows/ci.yml, at: /jobs }
