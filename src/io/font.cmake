# Builds three of the system's typefaces into the program, so that it needs no font at run time.
# amalgam_embed_fonts(TARGET) adds the generated source. Each AMALGAM_FONT_* may be set by hand.

set(font_folders
    /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts/Supplemental
    $ENV{MSYSTEM_PREFIX}/share/fonts $ENV{WINDIR}/Fonts)
set(font_subfolders
    opentype/inter truetype/dejavu inter rsms-inter-fonts dejavu-sans-fonts dejavu TTF OTF)

function(find_font variable)
    find_file(${variable} NAMES ${ARGN} PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders}
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endfunction()

set(bold_fonts DejaVuSans-Bold.ttf "Arial Bold.ttf" arialbd.ttf)
find_font(AMALGAM_FONT_INTERFACE Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf Arial.ttf)
find_font(AMALGAM_FONT_HEAVY Inter-Black.otf Inter-Black.ttf ${bold_fonts})
find_font(AMALGAM_FONT_WORLD ${bold_fonts})

function(amalgam_embed_fonts target)
    foreach(face INTERFACE HEAVY WORLD)
        string(TOLOWER font_${face} name)
        amalgam_embed(${target} ${name} "${AMALGAM_FONT_${face}}")
    endforeach()
endfunction()
