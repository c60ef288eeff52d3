# SPDX-License-Identifier: MIT
# Answers requests for https://appassets.androidplatform.net/PATH with the asset site/PATH. Android reserves
# that host for an app's own files, and to the page it is a secure origin with storage of its own.

.class final Lapp/seabattle/AssetClient;
.super Landroid/webkit/WebViewClient;

.field private final assets:Landroid/content/res/AssetManager;

.method constructor <init>(Landroid/content/res/AssetManager;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lapp/seabattle/AssetClient;->assets:Landroid/content/res/AssetManager;
    return-void
.end method

.method private static isOwn(Landroid/net/Uri;)Z
    .locals 3
    invoke-virtual {p0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v0
    const-string v2, "https"
    invoke-virtual {v2, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    invoke-virtual {p0}, Landroid/net/Uri;->getHost()Ljava/lang/String;
    move-result-object v1
    const-string v2, "appassets.androidplatform.net"
    invoke-virtual {v2, v1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v1
    and-int/2addr v0, v1
    return v0
.end method

# True cancels the navigation. No other page may be shown, because it could call window.androidFiles.
.method public shouldOverrideUrlLoading(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;)Z
    .locals 1
    invoke-interface {p2}, Landroid/webkit/WebResourceRequest;->getUrl()Landroid/net/Uri;
    move-result-object v0
    invoke-static {v0}, Lapp/seabattle/AssetClient;->isOwn(Landroid/net/Uri;)Z
    move-result v0
    xor-int/lit8 v0, v0, 0x1
    return v0
.end method

.method public shouldInterceptRequest(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    .locals 7
    invoke-interface {p2}, Landroid/webkit/WebResourceRequest;->getUrl()Landroid/net/Uri;
    move-result-object v0
    invoke-static {v0}, Lapp/seabattle/AssetClient;->isOwn(Landroid/net/Uri;)Z
    move-result v1
    if-nez v1, :own

    # Nothing comes from elsewhere, not even by a form or a frame. Online play's WebSocket does not pass here.
    invoke-virtual {v0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v1
    const-string v2, "data"
    invoke-virtual {v2, v1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v1
    if-eqz v1, :missing

    # The pictures' data: addresses come here too, and the WebView reads those by itself.
    const/4 v0, 0x0
    return-object v0

    :own
    invoke-virtual {v0}, Landroid/net/Uri;->getPath()Ljava/lang/String;
    move-result-object v0
    :try_start
    invoke-direct {p0, v0}, Lapp/seabattle/AssetClient;->serve(Ljava/lang/String;)Landroid/webkit/WebResourceResponse;
    move-result-object v0
    :try_end
    .catch Ljava/io/IOException; {:try_start .. :try_end} :missing
    return-object v0

    # With no answer at all, the WebView would ask the network.
    :missing
    new-instance v0, Landroid/webkit/WebResourceResponse;
    const-string v1, "text/plain"
    const/4 v2, 0x0
    const/16 v3, 404
    const-string v4, "Not Found"
    const/4 v5, 0x0
    const/4 v6, 0x0
    invoke-direct/range {v0 .. v6}, Landroid/webkit/WebResourceResponse;-><init>(Ljava/lang/String;Ljava/lang/String;ILjava/lang/String;Ljava/util/Map;Ljava/io/InputStream;)V
    return-object v0
.end method

# Android may end the page's process to free memory, and would end the app with it. A new WebView resumes the
# game. A crash is left to Android, because reopening could repeat it for ever.
.method public onRenderProcessGone(Landroid/webkit/WebView;Landroid/webkit/RenderProcessGoneDetail;)Z
    .locals 1
    invoke-virtual {p2}, Landroid/webkit/RenderProcessGoneDetail;->didCrash()Z
    move-result v0
    if-eqz v0, :ended
    const/4 v0, 0x0
    return v0

    :ended
    invoke-virtual {p1}, Landroid/view/View;->getContext()Landroid/content/Context;
    move-result-object v0
    check-cast v0, Lapp/seabattle/GameActivity;
    invoke-virtual {v0}, Lapp/seabattle/GameActivity;->reopen()V
    const/4 v0, 0x1
    return v0
.end method

# Throws IOException if there is no such asset.
.method private serve(Ljava/lang/String;)Landroid/webkit/WebResourceResponse;
    .locals 4
    invoke-direct {p0, p1}, Lapp/seabattle/AssetClient;->mediaType(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v1

    const-string v0, "site"
    invoke-virtual {v0, p1}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    iget-object v3, p0, Lapp/seabattle/AssetClient;->assets:Landroid/content/res/AssetManager;
    invoke-virtual {v3, v0}, Landroid/content/res/AssetManager;->open(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v3

    # The page names its own encoding, and its style sheets and scripts inherit that.
    const/4 v2, 0x0
    new-instance v0, Landroid/webkit/WebResourceResponse;
    invoke-direct {v0, v1, v2, v3}, Landroid/webkit/WebResourceResponse;-><init>(Ljava/lang/String;Ljava/lang/String;Ljava/io/InputStream;)V
    return-object v0
.end method

# Android's own table of types lacks WebAssembly's on older phones.
.method private mediaType(Ljava/lang/String;)Ljava/lang/String;
    .locals 3
    iget-object v0, p0, Lapp/seabattle/AssetClient;->assets:Landroid/content/res/AssetManager;
    const-string v1, "media-types.properties"
    invoke-virtual {v0, v1}, Landroid/content/res/AssetManager;->open(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v1
    new-instance v0, Ljava/util/Properties;
    invoke-direct {v0}, Ljava/util/Properties;-><init>()V
    invoke-virtual {v0, v1}, Ljava/util/Properties;->load(Ljava/io/InputStream;)V
    invoke-virtual {v1}, Ljava/io/InputStream;->close()V

    invoke-static {p1}, Landroid/webkit/MimeTypeMap;->getFileExtensionFromUrl(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v1
    const-string v2, "text/plain"
    invoke-virtual {v0, v1, v2}, Ljava/util/Properties;->getProperty(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method
