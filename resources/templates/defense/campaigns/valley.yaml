format: 1
combat: rules
stages:
  - {battle: meadow}
  - {battle: crossing}
