# tests/gpu/same_bits.sh adds the rules to this.
trials: 5
max_epochs: 25
problems:
  - {name: modified-xor, max_epochs: 150, success: {half_sse: 0.4}}
  - {name: encoder, init: he, max_epochs: 8}
  - {name: parity, bits: 3, hidden: 3, shortcuts: true, output_activation: logistic}
  - {name: file, path: table.csv, hidden: 2, splits: 3-fold, stop: proben1, max_epochs: 15}
algorithms:
  - {name: bp, update: [online, 3], order: shuffle, momentum: 0.5}
