#version 440

layout(location = 0) in vec2 uv;
// rgb is light added to the sprite, for the flash of a hit; a is its opacity.
layout(location = 1) in vec4 effect;

layout(location = 0) out vec4 colour;

layout(binding = 1) uniform sampler2D atlas;

void main()
{
    vec4 texel = texture(atlas, uv);
    colour = vec4(mix(texel.rgb, vec3(texel.a), effect.rgb), texel.a) * effect.a;
}
