format: 1
sprite: chest
parts:
  - {type: solid}
variables:
  - {name: gold, start: 5}
  - {name: treasure, holds: item, start: ""}
states:
  - name: closed
    animation: closed
    rules:
      - when: {type: use}
        do:
          - {type: state, state: open}
          - {type: sound, sound: treasure}
          - {type: particles, color: 8, way: up}
          - type: if
            if:
              - {type: compare, variable: treasure, op: "!=", value: ""}
            do:
              - {type: give, item: variable:treasure}
              - {type: equip, item: variable:treasure}
              - type: call
                group: say
                arguments:
                  - {parameter: words, value: {type: text, text: "You found the {treasure}!"}}
            else:
              - {type: add, variable: coins, amount: {type: variable, variable: gold}}
              - type: call
                group: say
                arguments:
                  - {parameter: words, value: {type: text, text: "You found {gold} coins!"}}
        name: Open
  - {name: open, animation: open}
