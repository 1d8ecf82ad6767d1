format: 1
sprite: key
parts:
  - {type: group, group: treasure}
rules:
  - when: {type: start}
    do:
      - {type: set, variable: key, value: true}
      - {type: set, variable: news, value: {type: text, text: "{text:found.key}"}}
      - {type: sound, sound: key}
    name: Reward the finder
