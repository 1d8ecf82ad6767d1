format: 1
sprite: exit
rules:
  - name: Open for the key
    when: {type: change, variable: key}
    if:
      - {type: compare, variable: key, op: "==", value: true}
    do:
      - {type: animate, animation: open}
  - name: Let the explorer out
    when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: key, op: "==", value: true}
      - {type: holding, action: up}
    do:
      - {type: add, variable: money, amount: 200}
      - {type: spawn, actor: explorer leaving, y: 16}
      - {type: remove, who: other}
  - name: Say that it is locked
    when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: key, op: "==", value: false}
      - {type: holding, action: up}
    do:
      - {type: set, variable: news, value: "Locked! The key lies in one of the tombs"}
      - {type: set, variable: news time, value: 3}
