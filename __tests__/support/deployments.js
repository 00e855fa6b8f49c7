/** Routes of the Deployments API, which lists the newest first. */
export function deploymentRoutes(deployments) {
  const base = '/repos/org/shop/deployments';
  return {
    [`GET ${base}`]: ({ url, page }) =>
      page(deployments.filter(({ environment }) => environment === url.searchParams.get('environment')).reverse()),
    [`POST ${base}`]: ({ body }) => {
      if (!body.ref || body.auto_merge !== false) return { status: 422, raw: '{"message":"Invalid request"}' };
      deployments.push({ ...body, id: deployments.length, statuses: [] });
      return deployments.at(-1);
    },
    [`GET ${base}/(\\d+)/statuses`]: ({ ids: [id], page }) => page(deployments[id].statuses),
    [`POST ${base}/(\\d+)/statuses`]: ({ ids: [id], body }) => (deployments[id].statuses.unshift(body), body),
  };
}
