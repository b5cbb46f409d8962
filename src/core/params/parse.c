/* From a value as someone typed it to a member of a settings struct and its standard spelling. */
#include "params/palette.h"
#include "params/param.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SPACES " \t"

enum { TOKEN_SIZE = 64 };

typedef struct parsed {
    union {
        float number;
        int integer;
        bool on;
        uint32_t color;
        am_palette palette;
        am_bands bands;
    } value;
    char spelling[AM_VALUE_SIZE];
} parsed;

static void append(char text[AM_VALUE_SIZE], const char *separator, const char *word)
{
    size_t used = strlen(text);
    snprintf(text + used, AM_VALUE_SIZE - used, "%s%s", used ? separator : "", word);
}

/* The C library spells numbers in the host program's locale, and settings never do. Unlike
 * localeconv, this is safe on any thread. */
static char decimal_mark(void)
{
    char zero[TOKEN_SIZE];
    snprintf(zero, sizeof zero, "%.1f", 0.0);
    return zero[1];
}

static void set_decimal_mark(char *digits, char mark)
{
    char *found = strpbrk(digits, ".,");
    if (found) *found = mark;
}

/* With the fewest digits that read back as the same float. */
static void append_number(char text[AM_VALUE_SIZE], float number)
{
    char digits[TOKEN_SIZE];
    for (int precision = 6; precision <= 9; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number + 0.0);
        if (strtof(digits, NULL) == number) break;
    }
    set_decimal_mark(digits, '.');
    append(text, " ", digits);
}

static void append_color(char text[AM_VALUE_SIZE], uint32_t color)
{
    char digits[TOKEN_SIZE];
    snprintf(digits, sizeof digits, "#%06x", (unsigned)(color & 0xffffff));
    append(text, " ", digits);
}

/* Says that `text` is not `expected` or one of the parameter's words. */
static bool refuse(const am_param *param, const char *text, const char *expected, am_error *error)
{
    char allowed[AM_VALUE_SIZE] = "";
    for (const char *const *word = param->choices; word && *word; word++)
        append(allowed, ", ", *word);
    if (expected) append(allowed, " or ", expected);
    const char *near = *text ? am_suggest(text, param->choices) : NULL;
    if (near)
        return am_fail(error, "%s cannot be \"%.80s\"; did you mean %s? It takes %s", param->key,
                       text, near, allowed);
    return am_fail(error, "%s cannot be \"%.80s\"; it takes %s", param->key, text, allowed);
}

/* Plain decimal notation, with a point or a comma. */
static bool read_number(const char *text, double *number)
{
    char token[TOKEN_SIZE], *end;
    if (strlen(text) >= sizeof token || text[strspn(text, DIGITS "+-.,eE")]) return false;
    snprintf(token, sizeof token, "%s", text);
    set_decimal_mark(token, decimal_mark());
    *number = strtod(token, &end);
    return end != token && !*end;
}

/* "4,000" is four thousand in some countries and four in others. */
static bool could_be_thousands(const am_param *param, const char *text, double number)
{
    const char *separator = text + strspn(text, DIGITS);
    bool grouped = *separator == ',' || (*separator == '.' && param->type == AM_PARAM_INTEGER);
    return grouped && strspn(separator + 1, DIGITS) == 3 && number >= 1 &&
           1000 * number <= param->maximum;
}

static bool parse_number(const am_param *param, const char *text, parsed *result, am_error *error)
{
    char range[AM_VALUE_SIZE];
    snprintf(range, sizeof range, "from %g to %g", param->minimum, param->maximum);
    for (const char *const *word = param->choices; word && *word; word++)
        append(range, ", or is ", *word);

    double number;
    if (!read_number(text, &number))
        return am_fail(error, "\"%.80s\" is not a number; %s goes %s", text, param->key, range);
    if (could_be_thousands(param, text, number))
        return am_fail(error, "%s is ambiguous; write it with no thousands separator", text);
    if (number < param->minimum || number > param->maximum)
        return am_fail(error, "%s goes %s, so it cannot be %s", param->key, range, text);
    if (param->type == AM_PARAM_INTEGER) {
        if (number != floor(number))
            return am_fail(error, "%s takes a whole number, not %s", param->key, text);
        result->value.integer = (int)number;
    } else {
        result->value.number = (float)number;
    }
    append_number(result->spelling, (float)number);
    return true;
}

static bool parse_switch(const am_param *param, const char *text, parsed *result, am_error *error)
{
    int index = am_find_word(text, AM_WORDS("off", "on", "no", "yes", "false", "true", "0", "1"));
    if (index < 0) return refuse(param, text, "on or off", error);
    result->value.on = index % 2;
    append(result->spelling, "", index % 2 ? "on" : "off");
    return true;
}

static bool read_color(const char *text, uint32_t *color)
{
    size_t digits = *text == '#' ? strspn(text + 1, DIGITS "abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[1 + digits]) return false;
    uint32_t rgb = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3) rgb = 0x11 * ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf));
    *color = 0xff000000 | rgb;
    return true;
}

static bool parse_color(const am_param *param, const char *text, parsed *result, am_error *error)
{
    if (!read_color(text, &result->value.color))
        return refuse(param, text, "a colour such as #ff8800", error);
    append_color(result->spelling, result->value.color);
    return true;
}

/* Copies the next item of a list into `token`. False at the end. */
static bool next_token(const char **text, char token[TOKEN_SIZE])
{
    *text += strspn(*text, SPACES);
    size_t length = strcspn(*text, SPACES);
    snprintf(token, TOKEN_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

static bool parse_palette(const am_param *param, const char *text, parsed *result, am_error *error)
{
    const char *expected = "colours such as #ff8800, separated by spaces";
    am_palette *palette = &result->value.palette;
    for (char token[TOKEN_SIZE]; next_token(&text, token); palette->count++) {
        if (palette->count == AM_MAX_COLORS)
            return am_fail(error, "%s takes at most %d colours", param->key, AM_MAX_COLORS);
        if (!read_color(token, &palette->colors[palette->count]))
            return refuse(param, token, expected, error);
        append_color(result->spelling, palette->colors[palette->count]);
    }
    return palette->count > 0 || refuse(param, "", expected, error);
}

static bool parse_bands(const am_param *param, const char *text, parsed *result, am_error *error)
{
    const char *expected = "colours with a rising stop from 0 to 1 between each and the next, such "
                           "as #ffffff 0.5 #000000";
    am_bands *bands = &result->value.bands;
    double last_stop = 0, stop;
    for (char token[TOKEN_SIZE]; next_token(&text, token); last_stop = stop) {
        if (bands->count == AM_MAX_COLORS)
            return am_fail(error, "%s takes at most %d colours", param->key, AM_MAX_COLORS);
        int band = bands->count++;
        if (!read_color(token, &bands->colors[band])) return refuse(param, token, expected, error);
        append_color(result->spelling, bands->colors[band]);
        if (!next_token(&text, token)) return true;
        if (!read_number(token, &stop) || (float)stop <= (float)last_stop || (float)stop >= 1)
            return refuse(param, token, expected, error);
        bands->stops[band] = (float)stop;
        append_number(result->spelling, (float)stop);
    }
    return bands->count == 0 || am_fail(error, "%s must end with a colour", param->key);
}

/* The number of characters, or -1 if `text` is not UTF-8 or holds a control character. */
static int count_characters(const char *text)
{
    int count = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; count++) {
        unsigned lead = *byte++;
        if (lead < ' ' || (lead >= 0x7f && lead < 0xc2) || lead > 0xf4) return -1;
        for (int rest = (lead >= 0xc2) + (lead >= 0xe0) + (lead >= 0xf0); rest > 0; rest--)
            if ((*byte++ & 0xc0) != 0x80) return -1;
    }
    return count;
}

static bool parse_text(const am_param *param, const char *text, parsed *result, am_error *error)
{
    if (strlen(text) >= AM_VALUE_SIZE)
        return am_fail(error, "%s is longer than the limit of %d bytes", param->key,
                       AM_VALUE_SIZE - 1);
    if (param->type == AM_PARAM_TEXT) {
        int characters = count_characters(text);
        if (characters < 0) return am_fail(error, "%s must be one line of UTF-8 text", param->key);
        if (characters > param->maximum)
            return am_fail(error, "%s has %d characters; the limit is %g", param->key, characters,
                           param->maximum);
    }
    result->value.integer = -1;
    append(result->spelling, "", text);
    return true;
}

static void take_word(const am_param *param, int index, parsed *result)
{
    if (param->type == AM_PARAM_PALETTE) result->value.palette = *am_named_palette(index);
    if (param->type == AM_PARAM_CHOICE || param->type == AM_PARAM_FILE)
        result->value.integer = index;
    append(result->spelling, "", param->choices[index]);
}

static bool parse_choice(const am_param *param, const char *text, parsed *result, am_error *error)
{
    (void)result; /* any of the words was taken already */
    return refuse(param, text, NULL, error);
}

static const struct {
    bool (*parse)(const am_param *, const char *, parsed *, am_error *);
    size_t size;
} types[] = {
    [AM_PARAM_NUMBER] = {parse_number, sizeof(float)},
    [AM_PARAM_INTEGER] = {parse_number, sizeof(int)},
    [AM_PARAM_SWITCH] = {parse_switch, sizeof(bool)},
    [AM_PARAM_CHOICE] = {parse_choice, sizeof(int)},
    [AM_PARAM_COLOR] = {parse_color, sizeof(uint32_t)},
    [AM_PARAM_PALETTE] = {parse_palette, sizeof(am_palette)},
    [AM_PARAM_BANDS] = {parse_bands, sizeof(am_bands)},
    [AM_PARAM_TEXT] = {parse_text, 0},
    [AM_PARAM_FILE] = {parse_text, sizeof(int)},
};

bool am_param_parse(const am_param *param, const char *text, void *section,
                    char spelling[AM_VALUE_SIZE], am_error *error)
{
    parsed result;
    memset(&result, 0, sizeof result);
    int word = am_find_word(text, param->choices);
    if (word >= 0)
        take_word(param, word, &result);
    else if (!types[param->type].parse(param, text, &result, error))
        return false;

    bool has_member = param->type != AM_PARAM_FILE || param->choices;
    if (has_member) memcpy((char *)section + param->offset, &result.value, types[param->type].size);
    memcpy(spelling, result.spelling, AM_VALUE_SIZE);
    return true;
}
