format: 1
tempo: 126
bars: 16
volume: 80
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 30
    decay: 220
    sustain: 65
    release: 50
    vibrato: 18
    notes:
      - "D5:2 -:2 D5 D#5 F#5:2 G5:2 F#5:2 D#5:2 D5:2"
      - A4:2 -:2 D5:2 -:2 D5:4 -:4
      - "C5:2 -:2 C5 D5 D#5:2 G5:2 D#5:2 D5:2 C5:2"
      - "D5:2 D#5 D5 C5:2 D#5:2 D5:4 -:4"
      - "D5:2 -:2 D5 D#5 F#5:2 G5:2 A5:2 A#5:2 A5:2"
      - "G5:2 -:2 A#5:2 -:2 G5:4 -:2 D5:2"
      - "D#5:2 G5:2 A#5:2 G5:2 F#5:2 D#5:2 F#5:2 D#5:2"
      - D5:8 -:8
      - "G5:6 A5:2 A#5:4 D6:4"
      - "C6:3 A#5 A5:2 G5:2 D#5:8"
      - "G5:6 A5:2 A#5:2 A5:2 G5:2 A#5:2"
      - "A5:3 G5 F#5:2 G5:2 A5:8"
      - "A#5:2 A5:2 G5:2 -:2 G5:2 F#5:2 G5:2 -:2"
      - "G5:2 F#5:2 D#5:2 -:2 D#5:2 D5:2 C5:2 -:2"
      - "D#5:2 F#5:2 G5:2 F#5:2 D#5:4 C5:2 D#5:2"
      - D5:8 -:8
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 D#4:2 -:2 C5:2 -:2 D#4:2 -:2 C5 G4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 A#3:2 -:2 G4:2 -:2 A#3:2 -:2 G4 D4"
      - "-:2 G4:2 -:2 D#5:2 -:2 G4:2 -:2 D#5 A#4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 A#3:2 -:2 G4:2 -:2 A#3:2 -:2 G4 D4"
      - "-:2 D#4:2 -:2 C5:2 -:2 D#4:2 -:2 C5 G4"
      - "-:2 A#3:2 -:2 G4:2 -:2 A#3:2 -:2 G4 D4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
      - "-:2 A#3:2 -:2 G4:2 -:2 A#3:2 -:2 G4 D4"
      - "-:2 D#4:2 -:2 C5:2 -:2 D#4:2 -:2 C5 G4"
      - "-:2 D#4:2 -:2 C5:2 -:2 D#4:2 -:2 C5 G4"
      - "-:2 F#4:2 -:2 D5:2 -:2 F#4:2 -:2 D5 A4"
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 C2:2 G2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 G2:2 D3:2 -:2
      - "D#2:2 -:2 A#2:2 -:2 D#2:2 D#2:2 A#2:2 -:2"
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 G2:2 D3:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 C2:2 G2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 G2:2 D3:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 G2:2 D3:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 C2:2 G2:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 C2:2 G2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 D2:2 A2:2 -:2
  - type: drums
    volume: 38
    notes:
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 hat:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
