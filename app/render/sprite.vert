#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 texturePosition;
layout(location = 2) in vec4 tint;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 effect;

layout(std140, binding = 0) uniform buf {
    mat4 matrix;
    vec2 texel;
    float opacity;
};

void main()
{
    uv = texturePosition * texel;
    effect = vec4(tint.rgb, tint.a * opacity);
    gl_Position = matrix * position;
}
