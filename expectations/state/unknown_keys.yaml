misspelt_key:
  - observed: {document: report}
    note: "It is dropped, with no error, warning or log record."

beside_a_valid_key:
  - observed: {document: report, status: done}
    note: "No, the valid key is written."

in_a_command:
  - observed: {document: report, status: done}
    note: "It is dropped, with no error."

in_the_input:
  - observed: [{status: "saw []"}, {document: report, status: "saw ['document']"}]
    note: "Nothing: it is dropped."
