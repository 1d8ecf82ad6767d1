format: 1
sprite: gold
parts:
  - {type: group, group: treasure}
rules:
  - when: {type: start}
    do:
      - {type: add, variable: money, amount: 100}
      - {type: set, variable: news, value: {type: text, text: "{text:found.gold}"}}
      - {type: sound, sound: gold}
    name: Reward the finder
