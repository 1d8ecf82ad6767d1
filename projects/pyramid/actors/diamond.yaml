format: 1
sprite: diamond
parts:
  - {type: group, group: treasure}
rules:
  - when: {type: start}
    do:
      - {type: add, variable: diamonds}
      - {type: add, variable: money, amount: 500}
      - {type: set, variable: news, value: {type: text, text: "{text:found.diamond}"}}
      - {type: sound, sound: diamond}
    name: Reward the finder
