format: 1
sprite: gate
states:
  - name: closed
    animation: closed
    parts:
      - {type: solid}
    rules:
      - when: {type: message, message: pressed}
        do:
          - {type: state, state: open}
          - {type: sound, sound: rumble}
          - {type: shake, ms: 400, strength: 2}
        name: Sink into the floor
  - {name: open, animation: open}
