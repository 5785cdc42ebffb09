# Targets by image.
target_name:
  image:
    en: the image "{name}"
    zh: 图片“{name}”

cause:
  beside_image:
    en: beside `image`, a target may only say where it is, as with `below`, `near` or `index`
    zh: 带 `image` 的目标只能再指明位置，例如用 `below`、`near` 或 `index`
  image_only_touched:
    en: an `image` can be touched, scrolled to and checked, but not opened, read or typed into
    zh: '`image` 可用于点按、滚动查找和检查，不能用于打开、读取或输入'
  images_too_large:
    en: together the images are over {limit:number} MB
    zh: 图片合计超过 {limit} MB
  image_is_a_file:
    en: 'the image "{name}" is a file, which the server does not read: give it in base64 under `images`'
    zh: 图片“{name}”是一个文件，服务器不会读取：请以 base64 放在 `images` 下
  image_not_base64:
    en: an image is given as its file's bytes in base64
    zh: 图片须以其文件内容的 base64 给出

reason:
  image_too_heavy:
    en: 'The image "{name}" is over {limit:number} MB: cut it down to the control'
    zh: 图片“{name}”超过 {limit} MB：请裁剪到只剩控件
  image_too_large:
    en: 'The image "{name}" has over {limit:number} pixels: cut it down to the control'
    zh: 图片“{name}”超过 {limit} 像素：请裁剪到只剩控件
  image_damaged:
    en: The image "{name}" is damaged, or is no PNG, JPEG or WebP file
    zh: 图片“{name}”已损坏，或不是 PNG、JPEG 或 WebP 文件
  image_too_small:
    en: 'The image "{name}" is too small: each side needs at least {least:number} pixels'
    zh: 图片“{name}”太小：每边至少需要 {least} 像素
  image_too_plain:
    en: 'The image "{name}" is too plain, and would match anywhere: take in the control''s outline or label'
    zh: 图片“{name}”过于单调，在任何位置都能匹配：请包含控件的轮廓或文字
  image_only_in_steps:
    en: 'An `image` can be a target only in a task''s steps: here, give a `point` or a `text`'
    zh: '`image` 只能在任务的步骤中作为目标：此处请给出 `point` 或 `text`'
  template_lacks_image:
    en: 'A template holds its images: give "{name}" in base64 under `images`'
    zh: 模板须带上它的图片：请把“{name}”以 base64 放在 `images` 下
  image_tie:
    en: '{count:number} places match {target:target}; add `index`, or say where it is, as with `below`'
    zh: 有 {count} 处与{target}匹配；请加上 `index`，或用 `below` 等指明位置
  image_look_alike:
    en: something like it is there, but in other colours or with other details
    zh: 屏幕上有相似的内容，但颜色或细节不同
  image_too_thin:
    en: 'The image "{name}" has only thin lines, of several colours: cut it with its ground'
    zh: 图片“{name}”只有多种颜色的细线：请连同背景一起截取
  image_obscured:
    en: something like it is dimmed or partly covered
    zh: 有与它相似的内容变暗或被部分遮挡
  image_not_looked_for:
    en: no image can be looked for on this screen
    zh: 无法在此屏幕上查找图片
