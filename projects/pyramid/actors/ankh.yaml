format: 1
sprite: ankh
parts:
  - {type: group, group: treasure}
rules:
  - when: {type: start}
    do:
      - {type: heal, who: player}
      - {type: set, variable: news, value: {type: text, text: "{text:found.ankh}"}}
      - {type: sound, sound: ankh}
    name: Reward the finder
