# The player. The title sets the variable “guide”, which chooses the state.
format: 1
sprite: explorer
parts:
  - {type: health, points: 5, variable: lives, safe: 2500, then: rules}
states:
  - name: explorer
    parts:
      - {type: top_down, speed: 78, diagonal: false}
  - name: guide
    sprite: guide
    parts:
      - {type: top_down, speed: 96, diagonal: false}
rules:
  - when: {type: start}
    if:
      - {type: compare, variable: guide, op: "==", value: true}
    do:
      - {type: set, variable: flares, value: 1}
      - {type: state, state: guide}
    else:
      - {type: set, variable: flares, value: 3}
    name: Be whoever was chosen
  - when: {type: hurt}
    do:
      - {type: sound, sound: hurt}
      - {type: shake}
      - {type: spawn, actor: smoke, at: other}
      - {type: teleport, who: other}
    name: Send the mummy back to where it woke
  - when: {type: press, action: jump}
    do:
      - {type: call, group: throw a flare}
    name: Throw a flare on Jump
  - when: {type: press}
    do:
      - {type: call, group: throw a flare}
    name: Throw a flare on Action
  - when: {type: message, message: leave}
    do:
      - {type: send, message: stop, who: tag:mummy}
      - {type: add, variable: money, amount: 200}
      - {type: sound, sound: door}
      - {type: music, music: escape}
      - {type: animate, animation: leave, still: true}
      - {type: wait, ms: 1300}
      - {type: finish, outcome: escaped}
    once: true
    name: Leave by the door
  - when: {type: defeat}
    do:
      - {type: send, message: stop, who: tag:mummy}
      - {type: music, fade: 400}
      - {type: sound, sound: faint}
      - {type: animate, animation: faint, still: true}
      - {type: wait, ms: 1600}
      - {type: finish, outcome: caught}
    name: Faint
