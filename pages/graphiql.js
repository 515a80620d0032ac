/* global GraphiQL, React, ReactDOM, document, tabs -- the build puts `tabs` ahead of this file. */

// GraphiQL takes its first tab's variables only from storage, so a first visit puts them there.
if (localStorage.getItem('graphiql:tabState') === null)
  localStorage.setItem('graphiql:variables', tabs[0].variables);
ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: '../graphql', enableIncrementalDelivery: false }),
    defaultTabs: tabs,
    defaultEditorToolsVisibility: 'variables',
  }),
);
