format: 1
sprite: door
states:
  - name: locked
    animation: locked
    parts:
      - {type: solid}
    rules:
      - when: {type: use}
        if:
          - {type: has, item: item:key}
        do:
          - {type: take, item: item:key}
          - {type: sound, sound: rumble}
          - {type: state, state: open}
        else:
          - type: call
            group: say
            arguments:
              - {parameter: words, value: Locked. The key must be in the cellar.}
        name: Unlock with the key
  - name: open
    animation: open
    parts:
      - {type: door, map: lair, entrance: stairs}
