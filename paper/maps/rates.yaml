title: Added terms against BP, over both rates
note: The reading of the paper is the one fitted to its Table 1.
seed: 1
trials: 500

update: online
order: 0-3-1-2-4
problems: [modified-xor]
algorithms:
  - {name: bp, label: BP, learning_rate: &rates [0.1, 0.178, 0.316, 0.562, 1, 1.78, 3.16, 5.62, 10]}
  - {name: added-terms, label: added terms, learning_rate: *rates, added_rate: *rates}

baseline: BP
matching: learning_rate

figures:
  - {name: gain, kind: gain-map, x: added_rate, y: learning_rate}
  - {name: added-terms, kind: heat-map, cells: added-terms, x: added_rate, y: learning_rate}
  - {name: bp, kind: sweep, cells: bp, x: learning_rate}
