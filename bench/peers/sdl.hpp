// What the peers that draw with SDL's renderer share.
#pragma once

#include <SDL3/SDL.h>

#include "afterglow/core/ensure.hpp"
#include "bench/scenes/sprites.hpp"

namespace afterglow::bench {

/// SDL's software renderer on a surface, or its OpenGL one on a window, with one added texture.
class SdlCanvas {
 public:
  SdlCanvas(bool gl, const Image& image) {
    if (gl) {
      SDL_Init(SDL_INIT_VIDEO);
      renderer =
          SDL_CreateRenderer(SDL_CreateWindow("SDL", frame_width, frame_height, 0), "opengl");
    } else {
      surface_ = SDL_CreateSurface(frame_width, frame_height, SDL_PIXELFORMAT_XRGB8888);
      renderer = SDL_CreateSoftwareRenderer(surface_);
    }
    if (renderer == nullptr) abort_with(SDL_GetError());
    std::vector<Uint32> texels;
    texels.reserve(image.pixels.size());
    for (const Pixel pixel : image.pixels) {
      texels.push_back(0xFF000000 | pixel.red << 16 | pixel.green << 8 | pixel.blue);
    }
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                                image.width, image.height);
    SDL_UpdateTexture(texture, nullptr, texels.data(), image.width * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
  }
  SdlCanvas(const SdlCanvas&) = delete;

  ~SdlCanvas() {
    SDL_DestroyRenderer(renderer);
    SDL_DestroySurface(surface_);
    SDL_Quit();
  }

  /// One frame of quads in one call. `colours` has one for each corner, or one for all.
  void draw_quads(const std::vector<Vec2>& corners, const std::vector<SDL_FColor>& colours,
                  bool submit) {
    for (int first = static_cast<int>(uvs_.size()); first < std::ssize(corners); first += 4) {
      uvs_.insert(uvs_.end(), {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
      indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    SDL_RenderClear(renderer);
    SDL_RenderGeometryRaw(renderer, texture, &corners[0].x, sizeof(Vec2), colours.data(),
                          colours.size() == 1 ? 0 : sizeof(SDL_FColor), &uvs_[0].x, sizeof(Vec2),
                          corners.size(), indices_.data(), indices_.size(), sizeof(int));
    SDL_FlushRenderer(renderer);
    SDL_GL_GetProcAddress(submit ? "glFlush" : "glFinish")();
  }

  double mean_red() const {
    SDL_Surface* frame = SDL_RenderReadPixels(renderer, nullptr);
    double sum = 0;
    for (int y = 0; y < frame->h; ++y) {
      for (int x = 0; x < frame->w; ++x) {
        Uint8 red = 0;
        SDL_ReadSurfacePixel(frame, x, y, &red, nullptr, nullptr, nullptr);
        sum += red;
      }
    }
    SDL_DestroySurface(frame);
    return sum / (frame_width * frame_height);
  }

  SDL_Renderer* renderer = nullptr;
  SDL_Texture* texture = nullptr;

 private:
  SDL_Surface* surface_ = nullptr;
  std::vector<Vec2> uvs_;
  std::vector<int> indices_;
};

}  // namespace afterglow::bench
