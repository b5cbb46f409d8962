/* Finds the size and orientation in each format's headers. Reading past the end gives zeros. */
#include "io/picture_header.h"

#include "io/span.h"

#include <SDL_image.h>
#include <libexif/exif-data.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_CHUNKS = 1 << 18 }; /* more than a real file has; bounds the time spent on junk */

static const char exif_mark[6] = "Exif\0";

static SDL_RWops *at(SDL_RWops *file, Sint64 offset)
{
    SDL_RWseek(file, offset, RW_SEEK_SET);
    return file;
}

static bool has_tag(SDL_RWops *file, Sint64 offset, const char *tag)
{
    char found[4];
    return SDL_RWread(at(file, offset), found, 4, 1) == 1 && memcmp(found, tag, 4) == 0;
}

/* Reads an EXIF block, which may or may not begin with its mark. 0 if it gives no orientation. */
static int exif_orientation(SDL_RWops *file, Sint64 offset, uint32_t size)
{
    unsigned char block[1 << 16];
    size_t length = has_tag(file, offset, exif_mark) ? 0 : sizeof exif_mark;
    memcpy(block, exif_mark, sizeof exif_mark);
    length += SDL_RWread(at(file, offset), block + length, 1, SDL_min(size, sizeof block - length));

    ExifData *data = exif_data_new_from_data(block, (unsigned)length);
    if (!data) return 0;
    ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    bool found = entry && entry->size >= 2;
    int orientation = found ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 0;
    exif_data_unref(data);
    return orientation;
}

static void read_png(SDL_RWops *file, picture_header *header)
{
    header->width = SDL_ReadBE32(at(file, 16));
    header->height = SDL_ReadBE32(file);
    Sint64 chunk = 8, end = SDL_RWsize(file);
    for (int i = 0; i < MAX_CHUNKS && chunk < end; i++) {
        if (has_tag(file, chunk + 4, "IEND")) return;
        uint32_t size = SDL_ReadBE32(at(file, chunk));
        if (has_tag(file, chunk + 4, "eXIf"))
            header->orientation = exif_orientation(file, chunk + 8, size);
        chunk += 12 + (Sint64)size;
    }
    header->cut_short = chunk >= end; /* the decoder would read on past the end for ever */
}

/* Within a JPEG's compressed data, the bytes FF D9 can only be its end. */
static bool jpeg_has_end(SDL_RWops *file)
{
    unsigned char block[1 << 14], previous = 0;
    size_t count = 0;
    while ((count = SDL_RWread(file, block, 1, sizeof block)) > 0)
        for (size_t i = 0; i < count; previous = block[i++])
            if (previous == 0xff && block[i] == 0xd9) return true;
    return false;
}

static void read_jpeg(SDL_RWops *file, picture_header *header)
{
    enum { FILL = 0xff, APP1 = 0xe1, SCAN = 0xda };
    Sint64 segment = 2, end = SDL_RWsize(file);
    for (int i = 0; i < MAX_CHUNKS && segment < end; i++) {
        bool marked = SDL_ReadU8(at(file, segment)) == FILL;
        int marker = SDL_ReadU8(file);
        uint32_t size = SDL_ReadBE16(file);
        if (!marked || marker == FILL || marker == 0) { /* decoders step over stray bytes */
            segment++;
            continue;
        }
        if (marker == SCAN) break;
        if (marker == APP1 && has_tag(file, segment + 4, exif_mark))
            header->orientation = exif_orientation(file, segment + 4, size);
        bool is_frame = marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (is_frame && !header->width) {
            header->height = SDL_ReadBE16(at(file, segment + 5));
            header->width = SDL_ReadBE16(file);
        }
        segment += 2 + size;
    }
    header->cut_short = !jpeg_has_end(at(file, segment));
}

static void read_webp(SDL_RWops *file, picture_header *header)
{
    if (has_tag(file, 12, "VP8X")) {
        header->width = (SDL_ReadLE32(at(file, 24)) & 0xffffff) + 1;
        header->height = (SDL_ReadLE32(at(file, 27)) & 0xffffff) + 1;
    } else if (has_tag(file, 12, "VP8L")) {
        uint32_t bits = SDL_ReadLE32(at(file, 21));
        header->width = (bits & 0x3fff) + 1;
        header->height = (bits >> 14 & 0x3fff) + 1;
    } else {
        header->width = SDL_ReadLE16(at(file, 26)) & 0x3fff;
        header->height = SDL_ReadLE16(file) & 0x3fff;
    }
    Sint64 chunk = 12, end = SDL_RWsize(file);
    for (int i = 0; i < MAX_CHUNKS && chunk < end; i++) {
        uint32_t size = SDL_ReadLE32(at(file, chunk + 4));
        if (has_tag(file, chunk, "EXIF"))
            header->orientation = exif_orientation(file, chunk + 8, size);
        chunk += 8 + (Sint64)size + size % 2;
    }
}

/* The size that counts is the first frame's, which may differ from the screen's. */
static void read_gif(SDL_RWops *file, picture_header *header)
{
    int flags = SDL_ReadU8(at(file, 10));
    at(file, 13 + (flags & 0x80 ? 6 << (flags & 7) : 0)); /* past the palette */
    int block = 0;
    while ((block = SDL_ReadU8(file)) == '!')
        for (int size = 1; size > 0; size = SDL_ReadU8(file))
            SDL_RWseek(file, size, RW_SEEK_CUR);
    if (block != ',') return;
    SDL_RWseek(file, 4, RW_SEEK_CUR);
    header->width = SDL_ReadLE16(file);
    header->height = SDL_ReadLE16(file);
}

static void read_bmp(SDL_RWops *file, picture_header *header)
{
    bool ancient = SDL_ReadLE32(at(file, 14)) == 12;
    header->width = ancient ? SDL_ReadLE16(file) : SDL_ReadLE32(file);
    header->height = ancient ? SDL_ReadLE16(file) : (uint32_t)llabs((int32_t)SDL_ReadLE32(file));
}

static void read_tiff(SDL_RWops *file, picture_header *header)
{
    enum { WIDTH = 256, HEIGHT = 257, ORIENTATION = 274, SHORT = 3 };
    bool little = SDL_ReadU8(at(file, 0)) == 'I';
    Uint16 (*read16)(SDL_RWops *) = little ? SDL_ReadLE16 : SDL_ReadBE16;
    Uint32 (*read32)(SDL_RWops *) = little ? SDL_ReadLE32 : SDL_ReadBE32;
    Sint64 directory = read32(at(file, 4));
    for (int i = read16(at(file, directory)) - 1; i >= 0; i--) { /* the first of a kind counts */
        int tag = read16(at(file, directory + 2 + 12 * i)), type = read16(file);
        read32(file);
        uint32_t value = type == SHORT ? read16(file) : read32(file);
        if (tag == WIDTH) header->width = value;
        if (tag == HEIGHT) header->height = value;
        /* libtiff does the flips but not the exchange of axes, which leaves a diagonal mirror. */
        if (tag == ORIENTATION && value >= 5) header->orientation = value % 2 ? 5 : 7;
    }
}

/* A copy that only clips something else does no harm. */
static void read_svg(SDL_RWops *file, picture_header *header)
{
    char *svg = SDL_LoadFile_RW(at(file, 0), NULL, SDL_FALSE);
    bool clipping = false;
    for (const char *tag = svg; tag && (tag = strchr(tag, '<')); tag++) {
        span name = {tag + 1, tag + 1 + strcspn(tag + 1, " \t\r\n<>")};
        if (span_is(name, "clipPath") || span_is(name, "/clipPath")) clipping = tag[1] != '/';
        if (span_is(name, "text")) header->undrawable = "text";
        if (span_is(name, "use") && !clipping) header->undrawable = "use";
    }
    SDL_free(svg);
}

static bool is_heic(SDL_RWops *file)
{
    static const char *const brands[] = {"heic", "heix", "hevc", "mif1", "msf1", "avif", "avis"};
    bool found = false;
    for (size_t i = 0; i < SDL_arraysize(brands); i++)
        found = found || (has_tag(file, 4, "ftyp") && has_tag(file, 8, brands[i]));
    at(file, 0);
    return found;
}

picture_format picture_format_of(SDL_RWops *file)
{
    bool jpeg = SDL_ReadBE32(at(file, 0)) >> 8 == 0xffd8ff; /* IMG_isJPG denies a damaged one */
    if (IMG_isPNG(at(file, 0))) return PICTURE_PNG;
    if (jpeg) return PICTURE_JPEG;
    if (IMG_isWEBP(file)) return PICTURE_WEBP;
    if (IMG_isGIF(file)) return PICTURE_GIF;
    if (IMG_isBMP(file)) return PICTURE_BMP;
    if (IMG_isTIF(file)) return PICTURE_TIFF;
    if (IMG_isSVG(file)) return PICTURE_SVG;
    return is_heic(file) ? PICTURE_HEIC : PICTURE_UNKNOWN;
}

picture_header picture_header_of(SDL_RWops *file, picture_format format)
{
    picture_header header = {0};
    switch (format) {
    case PICTURE_PNG: read_png(file, &header); break;
    case PICTURE_JPEG: read_jpeg(file, &header); break;
    case PICTURE_WEBP: read_webp(file, &header); break;
    case PICTURE_GIF: read_gif(file, &header); break;
    case PICTURE_BMP: read_bmp(file, &header); break;
    case PICTURE_TIFF: read_tiff(file, &header); break;
    case PICTURE_SVG: read_svg(file, &header); break;
    default: break;
    }
    at(file, 0);
    return header;
}
