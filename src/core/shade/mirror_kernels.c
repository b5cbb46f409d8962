/* What a perfect mirror ball shows: a modelled room, painted stripes, or a picture. */
#include "shade/matcap_kernels.h"

#include "base/pixels.h"
#include "base/vcolor.h"
#include "shade/ball.h"

/* Where the view ray goes after meeting this normal. */
AM_INLINE vec3 reflect(vec3 n)
{
    return (vec3){2 * n.z * n.x, 2 * n.z * n.y, 2 * n.z * n.z - 1};
}

AM_INLINE void store(const am_grid *grids, int x, int y, am_vrgb value)
{
    am_vstore(am_grid_row(&grids[0], y) + x, value.r);
    am_vstore(am_grid_row(&grids[1], y) + x, value.g);
    am_vstore(am_grid_row(&grids[2], y) + x, value.b);
}

/* The angle of (x, y) in half turns, from -1 to 1, within 0.00003. */
AM_INLINE am_vf half_turns(am_vf y, am_vf x)
{
    am_vf ax = am_vabs(x), ay = am_vabs(y), t = am_vmin(ax, ay) / (am_vmax(ax, ay) + 1e-9f);
    am_vf t2 = t * t,
          angle = t * (0.318057f + t2 * (-0.102231f + t2 * (0.046558f - 0.012410f * t2)));
    angle = am_vselect(ay > ax, 0.5f - angle, angle);
    angle = am_vselect(x < 0, 1 - angle, angle);
    return am_vselect(y < 0, -angle, angle);
}

/* ---- A modelled room -------------------------------------------------------------------------*/

AM_INLINE am_vrgb root_of(am_rgb c)
{
    return am_vrgb_splat((am_rgb){sqrtf(c.r), sqrtf(c.g), sqrtf(c.b)});
}

/* The room is painted in square roots of light, so that gradients look even. */
static am_vrgb dome_light(const am_environment *room, am_vf height)
{
    am_vrgb root = am_vrgb_splat((am_rgb){0});
    for (const am_dome_stop *stop = room->dome; stop == room->dome || stop[-1].height > -1;
         stop++) {
        float above = stop == room->dome ? 2 : stop[-1].height;
        am_vf along = am_vclamp((height - above) * (1 / (stop->height - above)), 0, 1);
        root = am_vrgb_mix(root, root_of(stop->light),
                           am_vlerp(along, along * along * (3 - 2 * along), am_vsplat(0.3f)));
    }
    return root;
}

/* A panel's own axes: across, down, and toward it. */
typedef struct frame {
    float axes[3][3];
} frame;

static frame frame_of(const am_panel *panel)
{
    /* Reflecting in the normal at `place` carries the viewer's axes to the panel's. */
    float n[3] = {panel->place.x, panel->place.y, sqrtf(1 - am_dot(panel->place, panel->place))};
    float half_turn = 1 / (2 * n[2] * n[2]),
          toward[3] = {2 * n[2] * n[0], 2 * n[2] * n[1], 2 * n[2] * n[2] - 1};
    float across[3] = {1 - toward[0] * toward[0] * half_turn, -toward[0] * toward[1] * half_turn,
                       -toward[0]};
    float down[3] = {across[1], 1 - toward[1] * toward[1] * half_turn, -toward[1]};
    am_vec2 roll = am_direction(panel->roll);
    frame result;
    for (int i = 0; i < 3; i++) {
        result.axes[0][i] = roll.x * across[i] + roll.y * down[i];
        result.axes[1][i] = roll.x * down[i] - roll.y * across[i];
        result.axes[2][i] = toward[i];
    }
    return result;
}

AM_INLINE am_vf project(vec3 ray, const float axis[3])
{
    return ray.x * axis[0] + ray.y * axis[1] + ray.z * axis[2];
}

/* `visible` is how much of it the ground leaves in view. */
static am_vrgb hang_panel(am_vrgb behind, const am_panel *panel, const frame *own, vec3 ray,
                          am_vf visible)
{
    am_vf across = project(ray, own->axes[0]), down = project(ray, own->axes[1]),
          toward = project(ray, own->axes[2]);
    am_vf x = AM_PI * half_turns(across, toward),
          y = AM_PI * half_turns(down, am_vsqrt(across * across + toward * toward));
    am_vf cover =
        am_vsmoothstep(panel->softness.x, -panel->softness.x, am_vabs(x) - panel->size.x) *
        am_vsmoothstep(panel->softness.y, -panel->softness.y, am_vabs(y) - panel->size.y);
    am_vf upward = am_vclamp(0.5f - y * (0.5f / panel->size.y), 0, 1);
    cover *= visible * am_vlerp(am_vsplat(panel->foot), am_vsplat(1), upward);
    return am_vrgb_mix(behind, root_of(panel->light), cover);
}

static void mirror_environment(const void *argument, int begin, int end)
{
    const am_mirror_job *job = argument;
    const am_environment *room = job->environment;
    const float up[3] = {0, -cosf(room->pitch), sinf(room->pitch)};
    frame frames[AM_MAX_PANELS];
    int panels = 0;
    for (; panels < AM_MAX_PANELS && room->panels[panels].size.x > 0; panels++)
        frames[panels] = frame_of(&room->panels[panels]);

    for (int y = begin; y < end; y++) {
        for (int x = 0; x < AM_MATCAP_SIZE; x += AM_LANES) {
            vec3 ray = reflect(ball_normal(x, y));
            am_vf height = project(ray, up), level = 1 - height * height;
            am_vf hills = am_vsin_turns(0.8f * ray.x + 0.1f) +
                          0.35f * am_vsin_turns(1.9f * ray.x + 0.6f * ray.z);
            height += room->hills * hills * level * level * level;
            am_vrgb root = am_vrgb_scale(dome_light(room, height), am_vsplat(sqrtf(job->dome)));
            am_vf sky = am_vsmoothstep(-0.012f, 0.012f, height);
            for (int i = 0; i < panels; i++) {
                bool above = frames[i].axes[2][1] * up[1] + frames[i].axes[2][2] * up[2] > 0;
                root = hang_panel(root, &room->panels[i], &frames[i], ray, above ? sky : 1 - sky);
            }
            store(job->light, x, y, (am_vrgb){root.r * root.r, root.g * root.g, root.b * root.b});
        }
    }
}

/* ---- Stripes and pictures --------------------------------------------------------------------*/

static void mirror_bands(const void *argument, int begin, int end)
{
    const am_mirror_job *job = argument;
    const am_bands *bands = job->bands;
    const float edge = 2.5f / AM_MATCAP_SIZE;
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < AM_MATCAP_SIZE; x += AM_LANES) {
            vec3 n = ball_normal(x, y);
            am_vf v = 0.5f + n.z * n.y;
            am_vrgb seen = am_vrgb_of(bands->colors[0]);
            for (int i = 1; i < bands->count; i++)
                seen = am_vrgb_mix(seen, am_vrgb_of(bands->colors[i]),
                                   am_vsmoothstep(-edge, edge, v - bands->stops[i - 1]));
            store(job->light, x, y, seen);
        }
    }
}

/* Where in the picture, from -1 to 1, the normal `n` looks. */
AM_INLINE vec3 look_up(am_projection projection, vec3 n)
{
    if (projection == AM_PROJECTION_BALL) return (vec3){n.x * 0.99f, n.y * 0.99f, n.z};
    if (projection == AM_PROJECTION_WALL) {
        /* Crowding toward the rim, and mirrored past its edges. */
        am_vf spread = 0.27f / (0.25f + n.z);
        return (vec3){am_vsin_turns(n.x * spread), am_vsin_turns(n.y * spread), n.z};
    }
    vec3 ray = reflect(n);
    return (vec3){half_turns(ray.x, ray.z),
                  2 * half_turns(ray.y, am_vsqrt(ray.x * ray.x + ray.z * ray.z)), n.z};
}

/* A plain picture has no lights of its own, and without one the metal would look like a cut-out. */
AM_INLINE am_vrgb polish(am_vrgb seen, vec3 n, const am_panel *soft_box, const frame *own)
{
    am_vf edge = (1 - n.z) * (1 - n.z), shade = 1.1f - 0.9f * edge, sheen = 0.6f * edge * edge;
    seen = (am_vrgb){seen.r * shade + sheen, seen.g * shade + sheen, seen.b * shade + sheen};
    return hang_panel(seen, soft_box, own, reflect(n), am_vsplat(1));
}

static void mirror_picture(const void *argument, int begin, int end)
{
    const am_mirror_job *job = argument;
    const am_image *picture = &job->picture;
    const float half_width = 0.4999f * (float)(picture->width - 1),
                half_height = 0.4999f * (float)(picture->height - 1);
    const float per_word = 1.0f / (255 * 256);
    const am_panel soft_box = {{-0.46f, -0.42f}, {0.22f, 0.6f}, {0.025f, 0.04f}, 0.75f,
                               {1, 1, 1},        0.25f};
    const frame own = frame_of(&soft_box);
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < AM_MATCAP_SIZE; x += AM_LANES) {
            vec3 n = ball_normal(x, y), at = look_up(job->projection, n);
            am_vpixel pixel = am_vpixel_sample(picture->pixels, picture->stride,
                                               am_vclamp(at.x + 1, 0, 2) * half_width,
                                               am_vclamp(at.y + 1, 0, 2) * half_height);
            am_vu blue_red = (am_vu)pixel.blue_red, green = (am_vu)pixel.green_alpha & 0xffff;
            am_vrgb seen = {am_vfloat((am_vi)(blue_red >> 16)) * per_word,
                            am_vfloat((am_vi)green) * per_word,
                            am_vfloat((am_vi)(blue_red & 0xffff)) * per_word};
            store(job->light, x, y,
                  job->projection == AM_PROJECTION_WALL ? polish(seen, n, &soft_box, &own) : seen);
        }
    }
}

AM_DEFINE_KERNELS(am_mirror_kernels) = {mirror_environment, mirror_bands, mirror_picture};
