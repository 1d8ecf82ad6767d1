format: 1
tempo: 126
beats: 3
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 40
    attack: 25
    decay: 260
    sustain: 70
    release: 90
    vibrato: 14
    notes:
      - E5:6 G5:2 B5:4
      - "A5:6 F#5:2 D5:4"
      - "G5:4 F#5:2 E5:2 G5:4"
      - "F#5:8 -:4"
      - E5:6 G5:2 C6:4
      - B5:6 A5:2 G5:4
      - A5:4 E5:4 C5:4
      - B4:8 -:4
      - B5:8 E6:4
      - D6:6 B5:2 G5:4
      - "A5:6 B5:2 A5:2 F#5:2"
      - E5:8 -:4
      - G5:4 E5:4 C5:4
      - "D5:4 F#5:4 A5:4"
      - "G5:6 F#5:2 D5:4"
      - E5:8 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 22
    decay: 320
    sustain: 0
    notes:
      - E3:2 B3:2 E4:2 G4:2 E4:2 B3:2
      - "D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2"
      - E3:2 B3:2 E4:2 G4:2 E4:2 B3:2
      - "B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2"
      - C3:2 G3:2 C4:2 E4:2 C4:2 G3:2
      - G3:2 D4:2 G4:2 B4:2 G4:2 D4:2
      - A2:2 E3:2 A3:2 C4:2 A3:2 E3:2
      - "B2:2 F#3:2 B3:2 D4:2 B3:2 F#3:2"
      - E3:2 B3:2 E4:2 G4:2 E4:2 B3:2
      - G3:2 D4:2 G4:2 B4:2 G4:2 D4:2
      - "D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2"
      - A2:2 E3:2 A3:2 C4:2 A3:2 E3:2
      - C3:2 G3:2 C4:2 E4:2 C4:2 G3:2
      - "D3:2 A3:2 D4:2 F#4:2 D4:2 A3:2"
      - E3:2 B3:2 E4:2 G4:2 E4:2 B3:2
      - E3:2 B3:2 E4:2 G4:2 E4:2 B3:2
  - type: tone
    name: Strings
    wave: sine
    volume: 9
    attack: 300
    sustain: 100
    release: 250
    notes:
      - E4+G4+B4:12
      - "D4+F#4+A4:12"
      - E4+G4+B4:12
      - "D4+F#4+B4:12"
      - C4+E4+G4:12
      - D4+G4+B4:12
      - C4+E4+A4:12
      - "D4+F#4+B4:12"
      - E4+G4+B4:12
      - D4+G4+B4:12
      - "D4+F#4+A4:12"
      - C4+E4+A4:12
      - C4+E4+G4:12
      - "D4+F#4+A4:12"
      - E4+G4+B4:12
      - E4+G4+B4:12
  - type: tone
    name: Bass
    wave: triangle
    volume: 42
    sustain: 75
    release: 60
    notes:
      - E2:8 B2:4
      - D2:8 A2:4
      - E2:8 B2:4
      - "B1:8 F#2:4"
      - C2:8 G2:4
      - G2:8 D3:4
      - A1:8 E2:4
      - "B1:8 F#2:4"
      - E2:8 B2:4
      - G2:8 D3:4
      - D2:8 A2:4
      - A1:8 E2:4
      - C2:8 G2:4
      - D2:8 A2:4
      - E2:8 B2:4
      - E2:8 B2:4
  - type: drums
    volume: 24
    notes:
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 snare:2 snare:2 snare:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 snare:2 snare:2 snare:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 snare:2 snare:2 snare:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 hat:4 hat:4
      - kick:4 snare:2 snare:2 snare:4
