format: 1
sprite: exit
rules:
  - when: {type: change, variable: key}
    if:
      - {type: compare, variable: key, op: "==", value: true}
    do:
      - {type: animate, animation: open}
    name: Open for the key
  - when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: key, op: "==", value: true}
      - {type: holding, action: up}
      - {type: compare, variable: lives}
    do:
      - {type: send, message: leave, who: other}
    once: true
    name: Let the player out
  - when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: key, op: "==", value: false}
      - {type: holding, action: up}
    do:
      - {type: sound, sound: locked}
      - {type: set, variable: news, value: {type: text, text: "{text:news.locked}"}}
    rest: 1000
    name: Say that it is locked
