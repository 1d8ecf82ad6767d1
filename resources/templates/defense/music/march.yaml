format: 1
tempo: 116
bars: 8
volume: 70
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 18
    attack: 25
    decay: 260
    sustain: 70
    release: 90
    vibrato: 14
    notes:
      - G4:3 A4 B4:4 D5:8
      - E5:4 C5:4 G5:6 E5:2
      - D5:3 B4 G4:4 B4:4 D5:4
      - A4:12 -:4
      - G4:3 A4 B4:4 D5:4 G5:4
      - "E5:6 F#5:2 G5:4 E5:4"
      - "D5:4 F#5:4 A5:4 F#5:4"
      - G5:12 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 22
    decay: 320
    sustain: 0
    notes:
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
      - C4:2 G3:2 E4:2 G3:2 C4:2 G3:2 E4:2 G3:2
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
      - "D4:2 A3:2 F#4:2 A3:2 D4:2 A3:2 F#4:2 A3:2"
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
      - C4:2 G3:2 E4:2 G3:2 C4:2 G3:2 E4:2 G3:2
      - "D4:2 A3:2 F#4:2 A3:2 D4:2 A3:2 F#4:2 A3:2"
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
  - type: tone
    name: Strings
    wave: sine
    volume: 9
    attack: 300
    sustain: 100
    release: 250
    notes:
      - D4+G4+B4:16
      - C4+E4+G4:16
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - C4+E4+G4:16
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
  - type: tone
    name: Bass
    wave: triangle
    volume: 42
    sustain: 75
    release: 60
    notes:
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
      - C2:3 C2 G2:4 C2:3 C2 G2:2 C3:2
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
      - D2:3 D2 A2:4 D2:3 D2 A2:2 D3:2
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
      - C2:3 C2 G2:4 C2:3 C2 G2:2 C3:2
      - D2:3 D2 A2:4 D2:3 D2 A2:2 D3:2
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
  - type: drums
    volume: 24
    notes:
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
