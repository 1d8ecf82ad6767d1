format: 1
sprite: nell
speed: 230
map: landing
entrance: jetty
keepsakes: {table: keepsakes, label: title, description: about}
chapters:
  - title: I. Arrears
    entries:
      - {text: "To collect from Long Tarry, one page. Should be home for supper."}
      - text: The goose is a Commodore. Not a Captain.
        if:
          - {type: compare, variable: heard_rank, op: "==", value: true}
      - text: It is the fifty-third of October. I have checked the arithmetic twice.
        if:
          - {type: compare, variable: admitted, op: "==", value: true}
      - text: Promised a child a tomorrow. Outside my powers.
        if:
          - {type: compare, variable: promised, op: "==", value: true}
      - text: Ambrose Vane will last until the first frost. The Mayor has locked the lane. Knock on his marrow.
        if:
          - {type: compare, variable: heard_why, op: "==", value: true}
      - text: Ended the Harvest Supper. It was accurate of me.
        if:
          - {type: compare, variable: bunce_shamed, op: "==", value: true}
      - text: "Said nothing about the marrow. If I light the beacon, the town will come."
        if:
          - {type: compare, variable: bunce_spared, op: "==", value: true}
  - title: II. Ink
    if:
      - {type: compare, variable: lane_open, op: "==", value: true}
    entries:
      - {text: The Chronicler has no pen and no ink. Try the mill.}
      - text: "Open the sluice. Then galls from the oak that had its bad news all at once, or else blackberries."
        if:
          - {type: compare, variable: heard_recipe, op: "==", value: true}
      - text: Have ink. The geese have the only pens.
        if:
          - {type: compare, variable: inked, op: "==", value: true}
      - text: Have a quill. Have been told to carry on.
        if:
          - {type: compare, variable: bridge_open, op: "==", value: true}
  - title: III. The News of the House
    if:
      - {type: compare, variable: bridge_open, op: "==", value: true}
    entries:
      - {text: "Pen, ink, and nothing to write on."}
      - text: "First the sky, and then the ember. Barley last, and they’ll remember."
        if:
          - {type: compare, variable: heard_rhyme, op: "==", value: true}
      - text: He would have liked one more snow.
        if:
          - {type: compare, variable: heard_snow, op: "==", value: true}
      - text: "Told the bees. Told them rather more than I meant to. The tor is next, by the doctor’s lantern."
        if:
          - {type: compare, variable: bees_told, op: "==", value: true}
      - text: "Snow, one fall of. Paid in advance."
        if:
          - {type: compare, variable: snow_ordered, op: "==", value: true}
      - text: Have defaced a warrant. Feel well.
        if:
          - {type: compare, variable: permit, op: "==", value: true}
  - title: IV. The Last Page
    if:
      - {type: compare, variable: thawed, op: "==", value: true}
    entries:
      - {text: The house is through the gate. I have no idea what to say.}
      - text: Told him the date. He thanked me.
        if:
          - {type: compare, variable: was_frank, op: "==", value: true}
      - text: "She has read his list. Now she wants my opinion, and the Office has no form for that."
        if:
          - {type: compare, variable: list_read, op: "==", value: true}
endings:
  - outcome: november
    title: The First of November
    text: Edda finished her sentence.
    do:
      - {type: set, variable: ending, value: november}
  - outcome: thirty-second
    title: The Thirty-Second of October
    text: "One evening a year, in bramble ink."
    do:
      - {type: set, variable: ending, value: thirty-second}
  - outcome: filed
    title: Nothing to Report
    text: The page was handed in.
    do:
      - {type: set, variable: ending, value: filed}
  - outcome: october
    title: A Lovely Evening
    text: It still is.
    do:
      - {type: set, variable: ending, value: october}
shared: [sluice_open, beacon_lit]
actions: {keepsakes: keepsakes, journal: journal}
