# Run as a script: writes SOURCE, a C file that holds the bytes of FONT as NAME and NAME_size.
file(READ "${FONT}" hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${SOURCE}"
     "const char ${NAME}[] = \"${bytes}\";\nconst int ${NAME}_size = sizeof ${NAME} - 1;\n")
