format: 1
length: 27500
click_skips: true
tracks:
  - type: timeline
    keys:
      - {at: 0, timeline: quiet roads}
      - {at: 5000, timeline: the horde}
      - {at: 11500, timeline: banner of crown}
      - {at: 13900, timeline: banner of grove}
      - {at: 16300, timeline: banner of forge}
      - {at: 18700, timeline: banner of storm}
      - {at: 21100, timeline: banner of warband}
      - {at: 23500, timeline: the bastion}
  - type: wipe
    color: 5
    keys:
      - {at: 0, cover: 16, style: bars}
      - {at: 23500, cover: 16, style: bars, ease: in_out}
      - {at: 24700}
  - type: text
    themed: true
    fade: 500
    align: center
    wrap: 880
    scale: 3
    color: 1
    shadow: true
    keys:
      - {at: 700, text: "{text:opening.peace}"}
      - {at: 4600}
      - {at: 5600, text: "{text:opening.horde}"}
      - {at: 11000}
      - {at: 11700, text: "{text:opening.banners}"}
      - {at: 16000}
    position:
      - {at: 0, x: 480, y: 52}
  - type: text
    themed: true
    fade: 700
    align: center
    wrap: 460
    scale: 8
    color: 8
    shadow: true
    keys:
      - {at: 24200, text: "{text:title.name}"}
    position:
      - {at: 0, x: 250, y: 96}
  - type: text
    themed: true
    fade: 500
    align: center
    wrap: 440
    scale: 3
    color: 1
    shadow: true
    keys:
      - {at: 25200, text: "{text:title.motto}"}
    position:
      - {at: 0, x: 250, y: 196}
  - type: fade
    keys:
      - {at: 0, step: 32}
      - {at: 900}
      - {at: 4650}
      - {at: 5000, step: 32}
      - {at: 5350}
      - {at: 11250}
      - {at: 11500, step: 32}
      - {at: 11750}
      - {at: 23150}
      - {at: 23500, step: 32}
      - {at: 23850}
  - type: music
    keys:
      - {at: 0, music: far roads}
      - {at: 5000, music: last gate, fade: 600}
      - {at: 11500, music: banners, fade: 400}
  - type: sound
    keys:
      - {at: 5200, sound: wave}
      - {at: 24200, sound: chime}
