format: 1
sprite: plate
returns: true
states:
  - name: up
    animation: up
    rules:
      - when: {type: touch, who: actor:block}
        do:
          - {type: state, state: down}
          - {type: send, message: pressed, who: linked}
        name: Sink under the block
  - {name: down, animation: down}
