format: 1
sprite: chest
parts:
  - {type: solid}
variables:
  - {name: gold, start: 5}
states:
  - name: closed
    animation: closed
    rules:
      - when: {type: use}
        do:
          - {type: state, state: open}
          - {type: sound, sound: treasure}
          - {type: particles, color: 8, way: up}
          - {type: send, message: opened, who: self}
        name: Open
  - {name: open, animation: open}
rules:
  - when: {type: message, message: opened}
    do:
      - {type: add, variable: coins, amount: {type: variable, variable: gold}}
      - type: call
        group: say
        arguments:
          - {parameter: words, value: {type: text, text: "You found {gold} coins!"}}
    name: What is inside
