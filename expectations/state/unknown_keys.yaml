misspelt_key:
  - observed: {document: report}

beside_a_valid_key:
  - observed: {document: report, status: done}

in_a_command:
  - observed: {document: report, status: done}

in_the_input:
  - observed: [{status: "saw []"}, {document: report, status: "saw ['document']"}]
