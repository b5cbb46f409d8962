#include "shade/matcap_kernels.h"

#include "base/pixels.h"
#include "field/scan.h"
#include "shade/matcap.h"

typedef struct vec3 {
    am_vf x, y, z;
} vec3;

typedef struct light {
    am_vf r, g, b;
} light;

/* The ball's normal at these texels. Outside it, the rim's. */
AM_INLINE vec3 ball_normal(int x, int y)
{
    const float step = 2.0f / AM_MATCAP_SIZE;
    am_vf nx = (am_vramp(x) + 0.5f) * step - 1, ny = am_vsplat(((float)y + 0.5f) * step - 1);
    am_vf spread = nx * nx + ny * ny, inward = 1 / am_vsqrt(am_vmax(spread, am_vsplat(1)));
    return (vec3){nx * inward, ny * inward, am_vsqrt(am_vpositive(1 - spread))};
}

/* Where the view ray goes after meeting this normal. */
AM_INLINE vec3 reflect(vec3 n)
{
    return (vec3){2 * n.z * n.x, 2 * n.z * n.y, 2 * n.z * n.z - 1};
}

AM_INLINE light splat(am_rgb c)
{
    return (light){am_vsplat(c.r), am_vsplat(c.g), am_vsplat(c.b)};
}

AM_INLINE light mix(light from, light to, am_vf t)
{
    return (light){am_vlerp(from.r, to.r, t), am_vlerp(from.g, to.g, t), am_vlerp(from.b, to.b, t)};
}

AM_INLINE void store(const am_grid *grids, int x, int y, light value)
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

AM_INLINE light root_of(am_rgb c)
{
    return splat((am_rgb){sqrtf(c.r), sqrtf(c.g), sqrtf(c.b)});
}

/* The room is painted in square roots of light, so that gradients look even. */
static light dome_light(const am_environment *room, am_vf height)
{
    light root = splat((am_rgb){0});
    for (const am_dome_stop *stop = room->dome; stop == room->dome || stop[-1].height > -1;
         stop++) {

        float above = stop == room->dome ? 2 : stop[-1].height;
        am_vf along = am_vclamp((height - above) * (1 / (stop->height - above)), 0, 1);
        root = mix(root, root_of(stop->light),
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
static light hang_panel(light behind, const am_panel *panel, const frame *own, vec3 ray,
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
    return mix(behind, root_of(panel->light), cover);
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
            light root = dome_light(room, height);
            am_vf sky = am_vsmoothstep(-0.012f, 0.012f, height);
            for (int i = 0; i < panels; i++) {
                bool above = frames[i].axes[2][1] * up[1] + frames[i].axes[2][2] * up[2] > 0;
                root = hang_panel(root, &room->panels[i], &frames[i], ray, above ? sky : 1 - sky);
            }
            store(job->light, x, y, (light){root.r * root.r, root.g * root.g, root.b * root.b});
        }
    }
}

/* ---- Stripes and pictures --------------------------------------------------------------------*/

static void mirror_bands(const void *argument, int begin, int end)
{
    const am_mirror_job *job = argument;
    const am_bands *bands = job->bands;
    const float edge = 1.0f / AM_MATCAP_SIZE;
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < AM_MATCAP_SIZE; x += AM_LANES) {
            vec3 n = ball_normal(x, y);
            am_vf v = 0.5f + n.z * n.y;
            light seen = splat(am_rgb_unpack(bands->colors[0]));
            for (int i = 1; i < bands->count; i++)
                seen = mix(seen, splat(am_rgb_unpack(bands->colors[i])),
                           am_vsmoothstep(-edge, edge, v - bands->stops[i - 1]));
            store(job->light, x, y, seen);
        }
    }
}

/* Where in the picture, from -1 to 1, the normal `n` looks. */
AM_INLINE vec3 look_up(am_projection projection, vec3 n)
{
    if (projection == AM_PROJECTION_BALL) return (vec3){n.x * 0.99f, n.y * 0.99f, n.z};
    if (projection == AM_PROJECTION_WALL) /* all of it by 35 degrees, then mirrored */
        return (vec3){am_vsin_turns(n.x * 0.36f), am_vsin_turns(n.y * 0.36f), n.z};
    vec3 ray = reflect(n);
    return (vec3){half_turns(ray.x, ray.z),
                  2 * half_turns(ray.y, am_vsqrt(ray.x * ray.x + ray.z * ray.z)), n.z};
}

static void mirror_picture(const void *argument, int begin, int end)
{
    const am_mirror_job *job = argument;
    const am_image *picture = job->picture;
    const float half_width = ((float)picture->width - 1.01f) / 2,
                half_height = ((float)picture->height - 1.01f) / 2;
    const float per_word = 1.0f / (255 * 256);
    for (int y = begin; y < end; y++) {
        for (int x = 0; x < AM_MATCAP_SIZE; x += AM_LANES) {
            vec3 at = look_up(job->projection, ball_normal(x, y));
            am_vpixel pixel = am_vpixel_sample(picture->pixels, picture->stride,
                                               am_vclamp(at.x + 1, 0, 2) * half_width,
                                               am_vclamp(at.y + 1, 0, 2) * half_height);
            am_vu blue_red = (am_vu)pixel.blue_red, green = (am_vu)pixel.green_alpha & 0xffff;
            store(job->light, x, y,
                  (light){am_vfloat((am_vi)(blue_red >> 16)) * per_word,
                          am_vfloat((am_vi)green) * per_word,
                          am_vfloat((am_vi)(blue_red & 0xffff)) * per_word});
        }
    }
}

/* ---- Developing ------------------------------------------------------------------------------*/

/* From linear light to the display: the power 7/16, which is close to sRGB's curve. */
AM_INLINE am_vf encode(am_vf linear)
{
    am_vf root = am_vsqrt(linear + 1e-9f);
    return am_vmin(root / am_vsqrt(am_vsqrt(am_vsqrt(root))), am_vsplat(1));
}

/* One channel. `hue` places it in the oil film's cycle of colours. */
AM_INLINE am_vf develop_channel(const am_develop_job *job, am_vf seen, vec3 n, float reflectance,
                                float brightest, float table, float hue)
{
    am_vf film =
        am_vsin_turns((1.15f + 0.45f * hue) * (1.9f - n.z + 0.35f * n.x - 0.5f * n.y) + 0.15f);
    am_vf head_on = reflectance * (1 + job->material.film * film);
    am_vf grazing = (1 - n.z) * (1 - n.z);
    am_vf fresnel = am_vlerp(head_on, am_vsplat(1), grazing * grazing * (1 - n.z));
    if (job->glaze)
        return job->photographed ? 0.7f * seen * seen
                                 : am_vmin(0.032f * seen * seen + 0.03f * seen, am_vsplat(0.92f)) *
                                       am_vsmoothstep(0.1f, 0.6f, n.z);
    if (job->photographed) return am_vclamp(seen * encode(fresnel), 0, 1);

    /* Dim light has bounced about in the metal and is more deeply coloured. Without this, the
     * shadows of gold are olive. */
    am_vf bounced = am_vlerp(am_vsplat(sqrtf(reflectance / brightest)), am_vsplat(1),
                             am_vmin(seen * 0.6f, am_vsplat(1)));
    /* The outermost normals fade to the table and a sheen, since detail there could only alias. */
    am_vf rim = am_vclamp((0.46f - n.z) * (1 / 0.34f), 0, 1), rim_light = 0.05f + 0.10f * n.y * n.y;
    am_vf exposed = am_vlerp(seen * fresnel * bounced,
                             0.8f * table * sqrtf(reflectance) + reflectance * rim_light,
                             rim * rim * (3 - 2 * rim));
    /* Compressing partly by the strongest channel keeps highlights the colour of the metal. */
    am_vf strongest = exposed * (brightest / am_max(reflectance, 0.02f * brightest));
    return encode(exposed / am_vsqrt(1 + am_vlerp(exposed * exposed, strongest * strongest,
                                                  am_vsplat(0.1f))));
}

static void develop(const void *argument, int begin, int end)
{
    const am_develop_job *job = argument;
    const am_rgb f0 = job->material.reflectance;
    const float brightest = am_max(am_max(f0.r, f0.g), am_max(f0.b, 1e-6f));
    for (int index = begin; index < end; index++) {
        am_tile tile = am_tile_at(job->target, index);
        am_scan scan;
        am_scan_begin(&scan, job->light, 3, &tile);
        for (int y = tile.top; y < tile.bottom; y++) {
            am_vf down = am_scan_row(&scan, y);
            for (int i = 0, x = tile.left; x < tile.right; i++, x += AM_LANES) {
                vec3 n = ball_normal(x, y);
                am_vpixel pixel =
                    am_vpixel_from(develop_channel(job, am_scan_at(&scan, 0, i, down), n, f0.r,
                                                   brightest, job->table.r, 0),
                                   develop_channel(job, am_scan_at(&scan, 1, i, down), n, f0.g,
                                                   brightest, job->table.g, 0.4f),
                                   develop_channel(job, am_scan_at(&scan, 2, i, down), n, f0.b,
                                                   brightest, job->table.b, 0.85f),
                                   am_vsplat(1));
                am_vstore_bits(am_image_row(job->target, y) + x,
                               am_vpixel_pack(pixel, (am_vw){0} + 128));
            }
        }
    }
}

AM_DEFINE_KERNELS(am_matcap_kernels) = {mirror_environment, mirror_bands, mirror_picture, develop};
