/* Picture files as cameras and editors write them, and as they arrive broken. */
#include "studio.h"

#include "io/file.h"
#include "io/kind.h"
#include "io/picture.h"
#include "io/picture_header.h"

#include <zlib.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writes `name` from the first input of ffmpeg; the name up to its dot is the pixel format. */
static void convert_all(const char *source, const char *const *names)
{
    char outputs[2048] = "";
    for (; *names; names++)
        snprintf(outputs + strlen(outputs), sizeof outputs - strlen(outputs), " -pix_fmt %.*s %s",
                 (int)strcspn(*names, "."), *names, *names);
    studio_ffmpeg("-i %s%s", source, outputs);
}

static void assert_refused(const char *path, const char *reason)
{
    am_image image = {0};
    am_error error;
    assert_false(picture_load(path, &image, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, reason);
    assert_null(image.pixels);
}

/* Copies a file with `count` bytes put in at `offset`, in the place of `removed` others. */
static void splice(const char *from, const char *to, size_t offset, size_t removed,
                   const void *bytes, size_t count)
{
    size_t size = 0;
    char *original = file_read(from, 1 << 20, &size, NULL);
    FILE *file = fopen(to, "wb");
    assert_true(original && file);
    fwrite(original, 1, offset, file);
    fwrite(bytes, 1, count, file);
    fwrite(original + offset + removed, 1, size - offset - removed, file);
    fclose(file);
    free(original);
}

TEST(every_format_and_depth_loads)
{
    static const char *const names[] = {
        "rgb24.png", "rgb48be.png", "pal8.png", "yuvj444p.jpg", "yuv420p.webp", "bgra.webp",
        "rgb8.gif",  "bgr24.bmp",   "pal8.bmp", "rgb24.tif",    "rgb48le.tif",  NULL};
    studio_save(studio_quadrants(61, 40), "source.png");
    convert_all("source.png", names);
    for (const char *const *name = names; *name; name++) {
        am_image image = studio_load(*name);
        assert_int_equal(image.width, 61);
        assert_int_equal(image.height, 40);
        assert_quadrants(&image, 6);
        am_image_free(&image);

        SDL_RWops *file = kind_open(*name, NULL); /* the limit relies on this size */
        picture_header header = picture_header_of(file, picture_format_of(file));
        assert_true(header.width == 61 && header.height == 40);
        SDL_RWclose(file);
    }
}

static void assert_all_are(const char *const *names, uint32_t color)
{
    for (; *names; names++) {
        am_image image = studio_load(*names);
        assert_color(studio_pixel(&image, 0.5, 0.5), color, 3);
        am_image_free(&image);
    }
}

TEST(grey_stays_grey)
{
    static const char *const names[] = {"gray.png", "gray16be.png", "ya8.png", "gray.tif", NULL};
    studio_save(studio_image(16, 16, 0xff606060), "source.png");
    convert_all("source.png", names);
    assert_all_are(names, 0xff606060);
}

TEST(transparency_is_premultiplied_once)
{
    static const char *const names[] = {"rgba.png", "rgba64be.png", "bgra.webp", "rgba.tif", NULL};
    studio_save(studio_image(16, 16, 0x80804000), "source.png");
    convert_all("source.png", names);
    assert_all_are(names, 0x80804000);
    studio_ffmpeg("-i source.png -f rawvideo -pix_fmt rgba - | od -An -tu1 -N4 | xargs");
    assert_string_equal(studio_output(), "255 127 0 128");
}

TEST(a_small_svg_is_drawn_large)
{
    studio_shell("echo '<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 24 12\">"
                 "<circle cx=\"12\" cy=\"6\" r=\"5\" fill=\"red\"/></svg>' > logo.svg");
    am_image image = studio_load("logo.svg");
    assert_true(image.width >= 2000);
    assert_int_equal(image.height, image.width / 2);
    assert_color(studio_pixel(&image, 0.5, 0.5), RED, 0);
    assert_color(studio_pixel(&image, 0.1, 0.5), 0, 0);
    am_image_free(&image);
}

static void assert_one_upright(const char *path)
{
    am_image image = studio_load(path);
    assert_true(image.width == 48 && image.height == 32);
    assert_quadrants(&image, 6);
    am_image_free(&image);
}

/* And so is its clean copy. */
static void assert_upright(const char *path)
{
    char copy[PATH_SIZE];
    assert_one_upright(path);
    assert_true(picture_copy_clean(copy, "upright", path, NULL));
    assert_one_upright(copy);
}

TEST(exif_turns_photos_upright)
{
    /* How a camera stores an upright scene under each of the eight orientations. */
    studio_save(studio_quadrants(48, 32), "source.png");
    studio_ffmpeg("-i source.png 1.jpg -vf hflip 2.jpg -vf hflip,vflip 3.jpg -vf vflip 4.jpg "
                  "-vf transpose=cclock_flip 5.jpg -vf transpose=cclock 6.jpg "
                  "-vf transpose=clock_flip 7.jpg -vf transpose=clock 8.jpg "
                  "-vf transpose=cclock 6.png");
    char exif[] = "\xff\xe1\0\x22"
                  "Exif\0\0"
                  "MM\0*\0\0\0\x08"
                  "\0\1"
                  "\x01\x12\0\3\0\0\0\1\0?\0\0"
                  "\0\0\0";
    char *orientation = memchr(exif, '?', sizeof exif);
    for (*orientation = 1; *orientation <= 8; ++*orientation) {
        splice((char[]){(char)('0' + *orientation), '.', 'j', 'p', 'g', 0}, "photo.jpg", 2, 0, exif,
               sizeof exif);
        assert_upright("photo.jpg");
    }

    *orientation = 6;
    unsigned char chunk[38] = {0, 0, 0, 26, 'e', 'X', 'I', 'f'};
    memcpy(chunk + 8, exif + 10, 26);
    uint32_t check = SDL_SwapBE32((uint32_t)crc32(0, chunk + 4, 30));
    memcpy(chunk + 34, &check, sizeof check);
    splice("6.png", "photo.png", 33, 0, chunk, sizeof chunk);
    assert_upright("photo.png");
}

TEST(a_large_picture_shrinks_without_aliasing)
{
    am_image stripes = studio_image(9001, 90, BLACK);
    for (int x = 0; x < stripes.width; x += 2)
        studio_fill(&stripes, x, 0, 1, stripes.height, WHITE);
    studio_save(stripes, "stripes.png");
    am_image image = studio_load("stripes.png");
    assert_true(image.width == PICTURE_MAX_SIDE && image.height == 41);
    for (int x = 4; x < image.width - 4; x++)
        assert_color(am_image_row(&image, 20)[x], studio_pixel(&image, 0.5, 0.5), 24);
    am_image_free(&image);
}

TEST(the_size_limit_comes_before_decoding)
{
    studio_save(studio_image(8, 8, RED), "source.png");
    splice("source.png", "over.png", 16, 8, (uint8_t[]){0, 0, 0x3e, 0x80, 0, 0, 0x1f, 0x41}, 8);
    assert_refused("over.png", "16000 x 8001 pixels is over the limit of 128 megapixels");
    splice("source.png", "at.png", 16, 8, (uint8_t[]){0, 0, 0x3e, 0x80, 0, 0, 0x1f, 0x40}, 8);
    assert_refused("at.png", "cannot be read"); /* only the decoder finds fault with this one */
}

TEST(what_is_no_picture_is_explained)
{
    studio_ffmpeg("-f lavfi -i testsrc2 -frames:v 1 whole.jpg -frames:v 1 whole.png");
    studio_shell(": > empty.png; mkdir folder.png; echo words > words.png; "
                 "head -c 3000 whole.jpg > half.jpg; head -c 3000 whole.png > half.png; "
                 "printf '\\0\\0\\0\\030ftypheic\\0\\0\\0\\0mif1heic' > phone.heic");
    assert_refused("missing.png", "No such file");
    assert_refused("empty.png", "empty");
    assert_refused("folder.png", "folder");
    assert_refused("words.png", "not a PNG, JPEG");
    assert_refused("half.jpg", "cut short");
    assert_refused("half.png", "cut short");
    splice("whole.png", "endless.png", 33, 1, "\x7f", 1); /* a chunk two gigabytes long */
    assert_refused("endless.png", "damaged");
    assert_refused("phone.heic", "convert it");
}

TEST(a_full_disk_is_noticed)
{
    if (!file_exists("/dev/full")) skip();
    am_image image = studio_quadrants(16, 16);
    am_error error;
    assert_false(picture_save_png(&image, "/dev/full", &error));
    assert_contains(error.message, "No space left");
    am_image_free(&image);
}

TEST(files_are_sorted_by_kind)
{
    studio_save(studio_image(8, 8, RED), AWKWARD_NAME);
    studio_shell("echo x | tee a.MOV a.ini a.otf a.pdf; echo '; <svg> too' > svg.ini");
    static const struct {
        const char *path;
        file_kind kind;
    } cases[] = {{AWKWARD_NAME, KIND_PICTURE},
                 {"a.MOV", KIND_VIDEO},
                 {"a.ini", KIND_PRESET},
                 {"svg.ini", KIND_PRESET},
                 {"a.otf", KIND_FONT}};
    file_kind kind = KIND_FONT;
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        assert_true(kind_of_file(cases[i].path, &kind, NULL));
        assert_int_equal(kind, cases[i].kind);
    }
    assert_false(kind_of_file("a.pdf", &kind, NULL));
}

TEST(an_svg_that_would_lose_parts_is_refused)
{
#define SVG(inside) "<svg viewBox='0 0 9 9'><rect id='a' width='4' height='4'/>" inside "</svg>"
    put_file("text.svg", SVG("<text>Hi</text>"));
    put_file("use.svg", SVG("<use x='5' href='#a'/>"));
    put_file("clip.svg", SVG("<clipPath id='b'><use href='#a'/></clipPath>"));
    assert_refused("text.svg", "<text>");
    assert_refused("use.svg", "<use>");
    am_image image = studio_load("clip.svg");
    am_image_free(&image);
}

TEST(a_clean_copy_has_the_same_pixels_and_nothing_else)
{
    studio_save(studio_quadrants(200, 120), "source.png");
    assert_int_equal(
        studio_shell("for name in told.png told.tif told.gif told.jpg; do "
                     "convert source.png -interlace plane -set comment SECRET $name; done; "
                     "echo SECRET >> told.jpg"),
        0);
    splice("told.jpg", "told.jpg", 2, 0, "\xff\xe1\0\x08SECRET", 10);
    const char *const names[] = {"told.png", "told.tif", "told.gif", "told.jpg"};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        char copy[PATH_SIZE], again[PATH_SIZE];
        assert_true(picture_copy_clean(copy, "sent", names[i], NULL));
        assert_int_equal(studio_shell("grep -q SECRET %s", names[i]), 0);
        assert_int_equal(studio_shell("grep -q SECRET %s", copy), 1);
        am_image before = studio_load(names[i]), after = studio_load(copy);
        assert_memory_equal(before.pixels, after.pixels, sizeof(uint32_t) * 200 * 120);
        assert_true(picture_copy_clean(again, "sent", copy, NULL));
        assert_string_equal(again, copy);
        am_image_free(&before);
        am_image_free(&after);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_depth_loads),
        cmocka_unit_test(grey_stays_grey),
        cmocka_unit_test(transparency_is_premultiplied_once),
        cmocka_unit_test(a_small_svg_is_drawn_large),
        cmocka_unit_test(exif_turns_photos_upright),
        cmocka_unit_test(a_large_picture_shrinks_without_aliasing),
        cmocka_unit_test(the_size_limit_comes_before_decoding),
        cmocka_unit_test(what_is_no_picture_is_explained),
        cmocka_unit_test(a_full_disk_is_noticed),
        cmocka_unit_test(files_are_sorted_by_kind),
        cmocka_unit_test(an_svg_that_would_lose_parts_is_refused),
        cmocka_unit_test(a_clean_copy_has_the_same_pixels_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
