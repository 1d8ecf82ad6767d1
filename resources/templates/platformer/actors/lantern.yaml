format: 1
sprite: lantern
parts:
  - {type: checkpoint}
states:
  - name: dark
    rules:
      - when: {type: touch}
        do:
          - {type: sound, sound: chime}
          - {type: particles, color: 8}
          - {type: state, state: lit}
  - {name: lit, animation: lit}
