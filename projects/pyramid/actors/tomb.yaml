# Each placed tomb overrides “Starts as” to say what it holds.
format: 1
sprite: tomb
states:
  - name: nothing
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: cobweb}
        name: Give up what it holds
  - name: gold
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: gold}
        name: Give up what it holds
  - name: diamond
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: diamond}
        name: Give up what it holds
  - name: key
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: key}
        name: Give up what it holds
  - name: charm
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: charm}
        name: Give up what it holds
  - name: ankh
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: ankh}
        name: Give up what it holds
  - name: mummy
    rules:
      - when: {type: message, message: open}
        do:
          - {type: spawn, actor: smoke}
          - {type: spawn, actor: mummy, x: -8, y: 32}
          - {type: sound, sound: groan}
          - {type: set, variable: news, value: {type: text, text: "{text:found.mummy}"}}
        name: Give up what it holds
rules:
  - when: {type: change, variable: steps}
    if:
      - {type: count, who: actor:dust, within: 8, op: "==", value: 0}
    do:
      - {type: sound, sound: tomb}
      - {type: send, message: open, who: self}
      - {type: animate, animation: open, wait: true}
      - {type: remove}
    name: Open once the dust all round is trodden
