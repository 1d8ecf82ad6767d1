format: 1
sprite: merchant
parts:
  - {type: solid}
rules:
  - when: {type: use}
    do:
      - {type: open, screen: shop}
    name: Open the shop
