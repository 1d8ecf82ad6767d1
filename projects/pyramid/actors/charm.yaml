format: 1
sprite: charm
parts:
  - {type: group, group: treasure}
rules:
  - when: {type: start}
    do:
      - {type: add, variable: charms}
      - {type: set, variable: news, value: {type: text, text: "{text:found.charm}"}}
      - {type: sound, sound: charm}
    name: Reward the finder
