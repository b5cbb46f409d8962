/* On Windows the program has no console of its own, so that a double click opens only the toy. */
#ifndef AMALGAM_CLI_CONSOLE_H
#define AMALGAM_CLI_CONSOLE_H

/* Prints to the terminal that started the program, if there is one. Other systems do already. */
void console_attach(void);

#endif
