format: 1
rules:
  - when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: charms}
    do:
      - {type: add, variable: charms, amount: -1}
      - {type: add, variable: money, amount: 250}
      - {type: set, variable: news, value: {type: text, text: "{text:news.dust}"}}
      - {type: sound, sound: crumble}
      - {type: spawn, actor: smoke}
      - {type: remove}
    else:
      - {type: hurt}
    name: "Hurt the player, or crumble before a charm"
  - when: {type: touch, who: actor:flare}
    do:
      - {type: sound, sound: crumble}
      - {type: spawn, actor: smoke}
      - {type: remove, who: other}
      - {type: state, state: rising}
    name: Sink when a flare hits
  - when: {type: message, message: stop}
    do:
      - {type: state, state: resting}
    name: Stop when the hunt is over
